import { forBoth, type Pair, PLAYERS } from './arena.ts';
import { REBOUNDS } from './deal.ts';
import { flight, HIT_RADIUS, muzzleOf, nearestPass } from './flight.ts';
import type { Pose } from './headings.ts';
import { type Blast, type Hit, MAX_SHELLS, type Shell, type State } from './state.ts';
import { pullsTrigger, type Tank } from './tank.ts';

export interface Gunfire {
  readonly tanks: Pair<Tank>;
  readonly shells: readonly Shell[];
  readonly blasts: readonly Blast[];
  readonly hits: readonly Hit[];
}

/** One tick of shooting and flying, for tanks that have already moved. */
export function exchangeFire({ deal, shells: before, outcome }: State, moved: Pair<Tank>, tick: number): Gunfire {
  const { walls } = deal.arena;
  const blasts: Blast[] = [];
  const blast = (kind: Blast['kind'], { x, y, heading }: Pose): void => void blasts.push({ kind, x, y, heading, tick });

  // With room for one more shell and two triggers pulled, both wait: neither goes first or can starve the other.
  const triggers = forBoth((player) => !outcome && pullsTrigger(moved[player], tick));
  const hasRoom = before.length + Number(triggers[0]) + Number(triggers[1]) <= MAX_SHELLS;
  const flying = [...before];
  const tanks = forBoth((owner) => {
    if (!triggers[owner] || !hasRoom) return moved[owner];
    const { blocked, ...muzzle } = muzzleOf(walls, moved[owner]);
    blast(blocked ? 'dud' : 'shot', muzzle);
    if (!blocked) flying.push({ ...muzzle, owner, firedAt: tick, firedFrom: muzzle, rebounds: 0, straightSince: tick });
    return { ...moved[owner], firedAt: tick, shotWanted: false };
  });

  const hits: Hit[] = [];
  const fly = (start: Shell): Shell | undefined => {
    let shell = start;
    for (const { from, to, ending } of flight(walls, start, REBOUNDS[deal.difficulty] - start.rebounds, 1)) {
      shell = { ...shell, x: to.x, y: to.y, heading: to.heading };
      const victims = PLAYERS.filter((player) => nearestPass(from, to, tanks[player]) <= HIT_RADIUS);
      for (const victim of victims) hits.push({ victim, shell });
      if (victims.length > 0 || ending === 'burst') return void blast('burst', to);
      if (ending === 'rebound') {
        blast('rebound', to);
        shell = { ...shell, rebounds: shell.rebounds + 1, straightSince: tick };
      }
    }
    return shell;
  };
  return { tanks, shells: flying.map(fly).filter((shell) => shell !== undefined), blasts, hits };
}
