import { itemAt } from '@retro/core';
import { BLACK, type Side, WHITE } from '../../two-player/rules/sides.ts';
import { only } from './squares.ts';

export const VARIANTS = ['house', 'english'] as const;

/** Under house rules men capture backwards too, and the longest capture must be taken. */
export type Variant = (typeof VARIANTS)[number];

export const PIECES_A_SIDE = 12;

/** Forty moves each with no capture and no move of a man. */
export const QUIET_PLIES_TO_DRAW = 80;

/** `black`, `white` and `kings` are sets of squares. */
export interface Position {
  readonly black: number;
  readonly white: number;
  readonly kings: number;
  readonly turn: Side;
}

export interface Piece {
  readonly side: Side;
  readonly king: boolean;
}

export interface Move {
  /** The numbers of the squares that the piece stands on, from its start to its end. */
  readonly route: readonly number[];
  /** The squares that it jumps, in order. */
  readonly captured: readonly number[];
  readonly after: Position;
}

export const OPENING: Position = { black: 0xfff, white: 0xfff << 20, kings: 0, turn: BLACK };

export function pieceOn({ black, white, kings }: Position, square: number): Piece | undefined {
  const bit = only(square);
  return (black | white) & bit ? { side: black & bit ? BLACK : WHITE, king: (kings & bit) !== 0 } : undefined;
}

export function piecesOf(position: Position, side: Side): number {
  return side === BLACK ? position.black : position.white;
}

export function samePosition(first: Position, second: Position): boolean {
  return (
    first.black === second.black &&
    first.white === second.white &&
    first.kings === second.kings &&
    first.turn === second.turn
  );
}

export function endOf({ route }: Move): number {
  return itemAt(route, route.length - 1);
}

function isKingsMove(position: Position, { route }: Move): boolean {
  return (position.kings & only(itemAt(route, 0))) !== 0;
}

export function crowns(position: Position, move: Move): boolean {
  return !isKingsMove(position, move) && (move.after.kings & only(endOf(move))) !== 0;
}

/** The positions that could still come up again after a move. Only a king's step can be taken back. */
export function quietPositionsAfter(earlier: readonly Position[], position: Position, move: Move): Position[] {
  return move.captured.length === 0 && isKingsMove(position, move) ? [...earlier, position] : [];
}
