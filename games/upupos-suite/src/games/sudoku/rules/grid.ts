import { bitsOf, InputError, itemAt, range } from '@retro/core';

export const CELLS = 81;
export const BLANK = '.';

/** A character a cell in reading order: `BLANK` or a digit from 1 to 9. */
export type Grid = string;

export const EMPTY_GRID: Grid = BLANK.repeat(CELLS);

/** A set of digits, with 1 as the lowest bit. */
export type Digits = number;

export const ALL_DIGITS: Digits = 511;

export function digitBit(digit: number): Digits {
  return 1 << (digit - 1);
}

export function digitsIn(digits: Digits): number[] {
  return bitsOf(digits).map((place) => place + 1);
}

/** 0 for a blank. */
export function digitAt(grid: Grid, cell: number): number {
  return Math.max(0, grid.charCodeAt(cell) - 48);
}

export function rowOf(cell: number): number {
  return Math.floor(cell / 9);
}

export function columnOf(cell: number): number {
  return cell % 9;
}

function boxOf(cell: number): number {
  return 3 * Math.floor(cell / 27) + Math.floor(columnOf(cell) / 3);
}

export function cellName(cell: number): string {
  return `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;
}

export interface Unit {
  readonly name: string;
  readonly cells: readonly number[];
}

function unitsBy(kind: string, indexOf: (cell: number) => number): Unit[] {
  return range(9).map((index) => ({
    name: `${kind} ${index + 1}`,
    cells: range(CELLS).filter((cell) => indexOf(cell) === index),
  }));
}

export const ROWS: readonly Unit[] = unitsBy('row', rowOf);
export const COLUMNS: readonly Unit[] = unitsBy('column', columnOf);
export const BOXES: readonly Unit[] = unitsBy('box', boxOf);

/** Boxes first: that is where people look first. */
export const UNITS: readonly Unit[] = [...BOXES, ...ROWS, ...COLUMNS];

export function unitsOf(cell: number): Unit[] {
  return [itemAt(BOXES, boxOf(cell)), itemAt(ROWS, rowOf(cell)), itemAt(COLUMNS, columnOf(cell))];
}

export function sees(one: number, other: number): boolean {
  return (
    one !== other && (rowOf(one) === rowOf(other) || columnOf(one) === columnOf(other) || boxOf(one) === boxOf(other))
  );
}

const PEERS = range(CELLS).map((cell) => range(CELLS).filter((other) => sees(cell, other)));

export function peersOf(cell: number): readonly number[] {
  return PEERS[cell] as number[];
}

/** The digits that no peer rules out, for each cell. None for a filled one. */
export function candidatesOf(grid: Grid): Digits[] {
  const candidates = range(CELLS).map((cell) => (grid[cell] === BLANK ? ALL_DIGITS : 0));
  for (let cell = 0; cell < CELLS; cell++) {
    if (grid[cell] === BLANK) continue;
    for (const peer of peersOf(cell)) (candidates[peer] as Digits) &= ~digitBit(digitAt(grid, cell));
  }
  return candidates;
}

/** The peers that hold the same digit as a cell. */
export function clashesWith(grid: Grid, cell: number): number[] {
  return grid[cell] === BLANK ? [] : peersOf(cell).filter((peer) => grid[peer] === grid[cell]);
}

/** 81 cells, with `.` or `0` for a blank. Spaces, commas and ruling between them mean nothing. Throws an `InputError`. */
export function parseGrid(text: string): Grid {
  if (/^[.1-9]{81}$/.test(text)) return text;
  const cells = text.normalize('NFKC').replace(/[\s\p{Cf},;|+"-]/gu, '');
  const stray = /[^.0-9]/u.exec(cells);
  if (stray) throw new InputError(`cell ${stray.index + 1} is ${JSON.stringify(stray[0])}, not a digit or a dot`);
  if (cells.length !== CELLS) throw new InputError(`a puzzle has ${CELLS} cells, and this has ${cells.length}`);
  return cells.replaceAll('0', BLANK);
}
