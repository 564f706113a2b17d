import { DESKTOP, type Headless, type ReplayMoment } from '@retro/cabinet/contract';
import type { Frame } from '@retro/display';
import { plainSearchMove } from './ai/plain-search.ts';
import { boardOfSeed } from './rules/board.ts';
import { rules, type State } from './rules/rules.ts';
import { UNTIMED } from './setup.ts';
import { durationOf } from './view/effects.ts';
import { createPlayView, type Table } from './view/play.ts';
import { english } from './words/english.ts';
import { eventsText, outcomeText, turnText } from './words/index.ts';

const POSTER_SEED = 1990;
const POSTER_MOVES = 27;

function tableAt({ state, previous, blend, layout }: ReplayMoment<State>): Table {
  const age = blend >= 1 ? Infinity : 1.3 * blend * durationOf({ state, previous });
  const next = state.over ? outcomeText(english, state) : turnText(english, state);
  const message = `${eventsText(english, state, state.events.slice(-1))} ${next}`.trim();
  const still = { cursor: state.cursor, pulse: 1, clock: UNTIMED, ticksLeft: 0 };
  return { ...still, state, previous, age, layout, language: 'en', message };
}

function createReplayView(): (moment: ReplayMoment<State>) => Frame {
  const view = createPlayView();
  return (moment) => {
    const { targets: _unused, ...frame } = view(tableAt(moment));
    return frame;
  };
}

export default {
  replayables: [{ rules, inputsPerSecond: 1, createView: createReplayView }],
  poster() {
    let state = rules.start({ board: boardOfSeed(POSTER_SEED), seats: ['human', 'hard'] });
    for (let move = 0; move <= POSTER_MOVES; move++)
      state = rules.step(state, { take: plainSearchMove(state, 2) }).state;
    const table = tableAt({ state, previous: state, blend: 1, layout: DESKTOP });
    const buttons = (['pause', 'rules'] as const).map((id) => ({ id, label: english.buttons[id] }));
    const choice = { cursor: plainSearchMove(state, 2), clock: 400, ticksLeft: 274 };
    return createPlayView()({ ...table, ...choice, buttons, controls: english.tagline });
  },
} satisfies Headless;
