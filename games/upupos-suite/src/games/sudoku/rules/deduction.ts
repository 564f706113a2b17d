import { cellName, type Digits, digitsIn } from './grid.ts';

export const LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;

export type Level = (typeof LEVELS)[number];

/** The candidates of each cell. A filled cell has none. */
export type Candidates = readonly Digits[];

export interface Removal {
  readonly cell: number;
  readonly digits: Digits;
}

/** One step of reasoning. It places a digit, or removes candidates. */
export interface Deduction {
  readonly placed?: { readonly cell: number; readonly digit: number };
  readonly removals: readonly Removal[];
  /** The cells that make the pattern. */
  readonly pattern: readonly number[];
  readonly reason: string;
}

export type Finder = (candidates: Candidates) => Deduction | undefined;

export function cellsHolding(candidates: Candidates, cells: readonly number[], digits: Digits): number[] {
  return cells.filter((cell) => (candidates[cell] as Digits) & digits);
}

/** Those of the digits that these cells still have. */
export function removalsFrom(candidates: Candidates, cells: readonly number[], digits: Digits): Removal[] {
  return cellsHolding(candidates, cells, digits).map((cell) => ({
    cell,
    digits: (candidates[cell] as Digits) & digits,
  }));
}

export function listed(items: readonly (string | number)[], last = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

export function listedCells(cells: readonly number[]): string {
  return listed(cells.map(cellName));
}

export function listedDigits(digits: Digits, last?: string): string {
  return listed(digitsIn(digits), last);
}
