import { type Cabinet, startGame } from '@retro/cabinet';
import * as v from 'valibot';
import type { Action } from './games/actions.ts';
import { GAMES } from './games/catalog.ts';
import { manifest } from './manifest.ts';
import { Session } from './scenes/session.ts';

/** A link only picks from this table, so none of its text ever reaches the shell. */
const OPENINGS: Readonly<Record<string, readonly string[]>> = {
  home: ['home'],
  systemguide: ['systemguide'],
  filemgr: ['filemgr'],
  processmgr: ['processmgr'],
  process: ['processmgr'],
  cal: ['cal'],
  calendar: ['cal'],
  calculate: ['calculator'],
  calculator: ['calculator'],
  ...Object.fromEntries(GAMES.map(({ id }) => [id, ['home', `game -${id}`]])),
};

const PROGRAMS = Object.keys(OPENINGS);
const LINK = v.object({ open: v.optional(v.picklist(PROGRAMS, `must be one of ${PROGRAMS.join(', ')}`)) });

let session: Session | undefined;

function sessionOf(cabinet: Cabinet<Action>): Session {
  session ??= new Session(cabinet);
  return session;
}

startGame({
  manifest,
  headless: () => import('./headless.ts'),
  titleScreen: (cabinet) => sessionOf(cabinet).titleScreen(),
  linkedScreen(cabinet) {
    const lines = OPENINGS[cabinet.readLink(LINK)?.open ?? ''];
    return lines && sessionOf(cabinet).open(lines);
  },
});
