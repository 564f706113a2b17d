import type { Level } from '../rules/deal.ts';
import type { State } from '../rules/state.ts';
import { Computer } from './computer.ts';
import { SKILLS } from './skills.ts';

/** The second tank's buttons for each tick of a match. `duelNumber` keeps a rematch from going the same way. */
export function opponentAt(level: Level, duelNumber: number): (state: State) => number {
  let driver: { readonly round: number; readonly computer: Computer } | undefined;
  return (state) => {
    const { round, deal } = state;
    if (driver?.round !== round) {
      driver = { round, computer: new Computer(deal.arena, 1, SKILLS[level], `${deal.seed} ${duelNumber} ${round}`) };
    }
    return driver.computer.buttons(state);
  };
}
