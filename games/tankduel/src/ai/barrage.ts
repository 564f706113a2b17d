import { DEFAULT_COLOURS } from '../rules/colours.ts';
import type { Deal } from '../rules/deal.ts';
import { rules } from '../rules/rules.ts';
import { isFinished, type State } from '../rules/state.ts';
import { BUTTON, inputOf } from '../rules/tank.ts';
import { opponentAt } from './opponent.ts';

/** The heaviest play there is, for benchmarks: the first tank pours shells at the Ace through a bunker's slit. */
// biome-ignore format: one part a line
export const BARRAGE: Deal = {
  arena: {
    name: 'Your map',
    terrain: 'dirt',
    walls: [[130, 0, 160, 100], [0, 130, 100, 160], [380, 160, 430, 210], [560, 330, 610, 380], [200, 400, 250, 450]],
    starts: [{ x: 60, y: 56, heading: 3 }, { x: 740, y: 300, heading: 6 }],
  },
  difficulty: 'expert',
  firstTo: 5,
  colours: DEFAULT_COLOURS,
  opponent: 'ace',
  seed: 1,
};

/** The state after each tick, while the first player does nothing but hold the fire button. */
export function barrageStates(limit: number): State[] {
  const ace = opponentAt('ace', 0);
  const states: State[] = [];
  for (let state = rules.start(BARRAGE); states.length < limit && !isFinished(state); states.push(state)) {
    state = rules.step(state, inputOf(BUTTON.fire, ace(state))).state;
  }
  return states;
}
