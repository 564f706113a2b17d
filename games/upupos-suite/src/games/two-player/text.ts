// What the two text boards share.
import type { Machine } from '../../system/program.ts';
import { type Brain, HINT_LEVEL } from './ai/brain.ts';
import { levelAt, nearSide, type Seats } from './rules/seats.ts';
import type { Side } from './rules/sides.ts';

/** The computer's move, or the one that it would advise a person to make. */
export function moveBy<State, Input>(
  brain: Brain<State, Input>,
  state: State,
  seats: Seats,
  turn: Side,
  machine: Machine,
): Input {
  return brain(state, levelAt(seats, turn) ?? HINT_LEVEL, machine.freshSeed(), machine.clock.now);
}

/** In the original's words. */
export function verdictFor(seats: Seats, winner: Side | undefined): string {
  if (winner === undefined) return 'draw';
  if (seats.opponent === 'friend') return winner === nearSide(seats) ? 'player 1 win' : 'player 2 win';
  return levelAt(seats, winner) ? 'computer win' : 'player win';
}
