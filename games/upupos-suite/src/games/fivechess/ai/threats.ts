// biome-ignore-all lint/style/noNonNullAssertion: the typed arrays are sized for every index that is used
import type { SearchBudget } from '@retro/core';
import { otherSide, type Side } from '../../two-player/rules/sides.ts';
import { inReach, MAX_STONES, type PatternBoard } from './board.ts';
import {
  MAKES_FIVE,
  MAKES_FOUR,
  MAKES_FOUR_THREE,
  MAKES_LONE_FOUR,
  MAKES_OPEN_FOUR,
  MAKES_TWO_THREES,
  THREATS,
} from './patterns.ts';

const MAX_FOURS = 14;

function hasFours(board: PatternBoard, side: Side): boolean {
  return (
    board.count(side, MAKES_LONE_FOUR) +
      board.count(side, MAKES_FOUR) +
      board.count(side, MAKES_FOUR_THREE) +
      board.count(side, MAKES_OPEN_FOUR) >
    0
  );
}

/** The plies to a five that needs no search, for the side to move: negative if it is the other side's, 0 if none. */
export function evidentWin(board: PatternBoard, side: Side): number {
  const other = otherSide(side);
  if (board.count(side, MAKES_FIVE) > 0) return 1;
  const fives = board.count(other, MAKES_FIVE);
  if (fives > 0) return fives > 1 ? -2 : 0;
  if (board.count(side, MAKES_OPEN_FOUR) > 0) return 3;
  const forks = board.count(side, MAKES_FOUR_THREE) + board.count(side, MAKES_TWO_THREES);
  return forks > 0 && !hasFours(board, other) ? 5 : 0;
}

/** Threat-sequence search: looks for a win by fours alone, each of which leaves the defender one move. */
export class FourChains {
  private readonly cells = new Int32Array(MAX_FOURS * MAX_STONES);

  constructor(private readonly board: PatternBoard) {}

  /** The plies to five, or 0. Neither side may have a five to make. */
  win(side: Side, budget: SearchBudget, fours = 0, last = -1): number {
    const { board, cells } = this;
    if (fours === MAX_FOURS || board.count(side, MAKES_FOUR) + board.count(side, MAKES_FOUR_THREE) === 0) return 0;
    const start = fours * MAX_STONES;
    const end = board.collect(cells, start, side, MAKES_FOUR, THREATS);
    for (let index = start; index < end; index++) {
      const cell = cells[index]!;
      // Fours that have nothing to do with each other would be tried in every order.
      if (last >= 0 && !inReach(cell, last) && board.threatAt(cell, side) < MAKES_FOUR_THREE) continue;
      const plies = this.winFrom(cell, side, budget, fours);
      if (plies > 0) return plies;
    }
    return 0;
  }

  private winFrom(cell: number, side: Side, budget: SearchBudget, fours: number): number {
    const { board } = this;
    const other = otherSide(side);
    if (budget.visit()) return 0;
    board.place(cell, side);
    if (board.count(side, MAKES_FIVE) > 1) {
      board.takeBack();
      return 3;
    }
    board.place(board.find(side, MAKES_FIVE), other);
    let plies = evidentWin(board, side);
    if (plies === 0 && board.count(other, MAKES_FIVE) === 0) plies = this.win(side, budget, fours + 1, cell);
    else if (plies === 0 && fours + 1 < MAX_FOURS) {
      // The block made a four, so the chain goes on only if blocking that one makes a four too.
      const block = board.find(other, MAKES_FIVE);
      if (board.threatAt(block, side) >= MAKES_LONE_FOUR) plies = this.winFrom(block, side, budget, fours + 1);
    }
    board.takeBack();
    board.takeBack();
    return plies > 0 ? plies + 2 : 0;
  }
}
