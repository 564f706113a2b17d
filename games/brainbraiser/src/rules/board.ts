import { itemAt, Random, range } from '@retro/core';
import * as v from 'valibot';

export const ROWS = 12;
export const COLUMNS = 13;
export const CELL_COUNT = ROWS * COLUMNS;

/** Player 1, who moves along rows, is 0. Player 2, who moves along columns, is 1. */
export type Player = 0 | 1;

/** A free cell: a number from −9 to 9, or X. */
export type Tile = number | 'X';

/** A tile, or nothing once it is taken. */
export type Cell = Tile | null;

/** All that a choice of move depends on. Cells are numbered in reading order. */
export interface Position {
  readonly cells: readonly Cell[];
  readonly cursor: number;
  readonly player: Player;
  readonly scores: readonly [number, number];
}

export const rowOf = (cell: number): number => Math.floor(cell / COLUMNS);
export const columnOf = (cell: number): number => cell % COLUMNS;
export const cellAt = (row: number, column: number): number => row * COLUMNS + column;
export const otherPlayer = (player: Player): Player => (player === 0 ? 1 : 0);

const ROW_CELLS = range(ROWS).map((row) => range(COLUMNS).map((column) => cellAt(row, column)));
const COLUMN_CELLS = range(COLUMNS).map((column) => range(ROWS).map((row) => cellAt(row, column)));

/** The cells along which the player to move can slide the cursor, taken ones too. */
export function lineOf({ player, cursor }: Pick<Position, 'player' | 'cursor'>): readonly number[] {
  return player === 0 ? itemAt(ROW_CELLS, rowOf(cursor)) : itemAt(COLUMN_CELLS, columnOf(cursor));
}

export function legalMoves(position: Position): number[] {
  return lineOf(position).filter((cell) => position.cells[cell] !== null);
}

/** A dealt board is written with a letter a cell: `a` is −9, `j` is 0, `s` is 9 and `x` is X. */
const LETTERS = [...'abcdefghijklmnopqrsx'];

export const boardSchema: v.GenericSchema<unknown, string> = v.pipe(
  v.string(),
  v.length(CELL_COUNT, `must have ${CELL_COUNT} letters`),
  v.regex(/^[a-sx]*$/, 'may hold only the letters a to s, and x'),
);

export function dealBoard(random: Random): string {
  return range(CELL_COUNT)
    .map(() => random.pick(LETTERS))
    .join('');
}

export function boardOfSeed(seed: number | string): string {
  return dealBoard(new Random(seed));
}

export function tilesOf(board: string): Tile[] {
  return [...board].map((letter) => (letter === 'x' ? 'X' : LETTERS.indexOf(letter) - 9));
}
