// What the evaluation sees of a position. A feature is the number of a row in the network's first layer.
import { bitCount, clamp, itemAt, lowestBit, range } from '@retro/core';
import { COLUMNS, ROWS } from '../rules/board.ts';
import { ROW_BITS, type SearchBoard, SWAP } from './search-board.ts';

/** Between these leads the network interpolates, so that every point counts. */
const LEAD_KNOTS = [-160, -80, -50, -35, -25, -16, -8, 0, 8, 16, 25, 35, 50, 80, 160];
const MAX_LEAD = 160;
const KNOT_BELOW = Uint8Array.from(range(2 * MAX_LEAD + 1), (index) =>
  Math.min(
    LEAD_KNOTS.length - 2,
    LEAD_KNOTS.findLastIndex((knot) => knot <= index - MAX_LEAD),
  ),
);
const KNOT_SHARE = Float64Array.from(KNOT_BELOW, (knot, index) => {
  const below = itemAt(LEAD_KNOTS, knot);
  return (index - MAX_LEAD - below) / (itemAt(LEAD_KNOTS, knot + 1) - below);
});

const LINE_FEATURES = 0;
const SPREAD_FEATURES = LINE_FEATURES + 2 * 3 * (COLUMNS + 1);
const EXIT_FEATURES = SPREAD_FEATURES + 7 * 7;
const LEAD_FEATURES = EXIT_FEATURES + 4 * 4 * 3;
export const FEATURE_COUNT = LEAD_FEATURES + 4 * LEAD_KNOTS.length;

/** The last layer has its own weights for each player to move and each number of X cells, up to five. */
export const HEAD_COUNT = 2 * 6;

/**
 * A line by its free cells and its X cells. Each visit uses up two cells, so the count tells who will be left without
 * a move there, and how soon.
 */
export function lineFeature({ free, swaps }: SearchBoard, line: number): number {
  const swapBits = swaps[line] as number;
  const swapCount = swapBits === 0 ? 0 : swapBits & (swapBits - 1) ? 2 : 1;
  return LINE_FEATURES + ((line < ROWS ? 0 : 3) + swapCount) * (COLUMNS + 1) + bitCount(free[line] as number);
}

/** The features that change with every move. One object is filled again and again. */
export class TurnFeatures {
  /** Through how many rows and how many columns an X can be reached. */
  spread = 0;
  /** How many moves offer the opponent no X, and how near the lower score is to 0. */
  exits = 0;
  /** The knot below the mover's lead, and how far the lead is towards the next. */
  lead = 0;
  leadShare = 0;
  head = 0;

  read(board: SearchBoard): void {
    const { line, moves, swapLines, own, other } = board;
    const player = line < ROWS ? 0 : 1;
    const turn = 2 * player + ((swapLines >> line) & 1);
    const lower = Math.min(own, other);
    const safeExits = Math.min(3, bitCount(moves & ~swapLines));
    const lead = clamp(own - other + bestNumber(board), -MAX_LEAD, MAX_LEAD) + MAX_LEAD;
    this.spread =
      SPREAD_FEATURES + 7 * Math.min(6, bitCount(swapLines & ROW_BITS)) + Math.min(6, bitCount(swapLines >> ROWS));
    this.exits = EXIT_FEATURES + (turn * 4 + safeExits) * 3 + (lower < 6 ? 0 : lower < 25 ? 1 : 2);
    this.lead = LEAD_FEATURES + turn * LEAD_KNOTS.length + (KNOT_BELOW[lead] as number);
    this.leadShare = KNOT_SHARE[lead] as number;
    this.head = 6 * player + Math.min(5, board.swapCount);
  }
}

function bestNumber(board: SearchBoard): number {
  let best = -9;
  for (let moves = board.moves; moves !== 0; moves &= moves - 1) {
    const tile = board.tileOf(lowestBit(moves));
    if (tile > best && tile !== SWAP) best = tile;
  }
  return Math.max(best, -board.own);
}
