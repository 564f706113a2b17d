import { lowestBit } from '@retro/core';
// A set of squares is a 32-bit integer. Bit 0 is square 1 of the standard numbering, which runs in rows of four from
// Black's home row. "Down" is the way that Black's men move.

export const SQUARES = 32;
export const TOP_ROW = 0xf;
export const BOTTOM_ROW: number = 0xf << 28;

export function downLeft(set: number): number {
  return ((set & 0x0f0f0f0f) << 4) | ((set & 0x00e0e0e0) << 3);
}

export function downRight(set: number): number {
  return ((set & 0x07070707) << 5) | ((set & 0x00f0f0f0) << 4);
}

export function upLeft(set: number): number {
  return ((set & 0x0f0f0f00) >> 4) | ((set >>> 5) & 0x07070707);
}

export function upRight(set: number): number {
  return ((set & 0x07070700) >> 3) | ((set >>> 4) & 0x0f0f0f0f);
}

/** The set as the other player sees it. */
export function turnedRound(set: number): number {
  let bits = ((set >>> 1) & 0x55555555) | ((set & 0x55555555) << 1);
  bits = ((bits >>> 2) & 0x33333333) | ((bits & 0x33333333) << 2);
  bits = ((bits >>> 4) & 0x0f0f0f0f) | ((bits & 0x0f0f0f0f) << 4);
  return (bits >>> 24) | ((bits >>> 8) & 0xff00) | ((bits & 0xff00) << 8) | (bits << 24);
}

/** The set of one square, by its number from 1 to 32. */
export function only(square: number): number {
  return 1 << (square - 1);
}

/** The numbers of a set's squares, in order. */
export function squaresOf(set: number): number[] {
  const squares: number[] = [];
  for (let rest = set; rest !== 0; rest &= rest - 1) squares.push(lowestBit(rest) + 1);
  return squares;
}

/** From 0 at the top left, with Black's home row at the top. */
export function placeOf(square: number): { row: number; column: number } {
  const row = (square - 1) >> 2;
  return { row, column: 2 * ((square - 1) & 3) + 1 - (row & 1) };
}

/** Nothing for a light square, or for one off the board. */
export function squareAt(row: number, column: number): number | undefined {
  const onBoard = row >= 0 && row < 8 && column >= 0 && column < 8;
  return onBoard && (row + column) % 2 === 1 ? 4 * row + (column >> 1) + 1 : undefined;
}
