import { bitCount, itemAt, range } from '@retro/core';
import { type Candidates, listedCells, listedDigits, type Removal } from './deduction.ts';
import { BLANK, CELLS, candidatesOf, cellName, digitAt } from './grid.ts';
import { type Step, stepsFrom } from './logic.ts';
import type { Input, State } from './rules.ts';

export interface Hint {
  readonly text: string;
  /** The move that it advises, and the cell that the move is about. */
  readonly input: Input;
  readonly cell: number;
  readonly pattern: readonly number[];
  readonly removals: readonly Removal[];
  /** Set where the reasoning is about candidates, so that they can be shown. */
  readonly candidates?: Candidates;
}

function entryHint(text: string, cell: number, digit: number, pattern: readonly number[] = []): Hint {
  return { text, input: ['enter', cell, digit], cell, pattern, removals: [] };
}

function removalHint({ marks }: State, { technique, reason, removals, pattern, candidates }: Step): Hint {
  const digits = removals.reduce((all, removal) => all | removal.digits, 0);
  const cells = removals.map(({ cell }) => cell);
  const after = [...marks];
  for (const removal of removals) {
    const { cell } = removal;
    after[cell] = itemAt(marks, cell) & ~removal.digits || itemAt(candidates, cell) & ~removal.digits;
  }
  const text = `${technique}: ${reason}. Remove ${listedDigits(digits)} from ${cells.length > 3 ? `${cellName(itemAt(cells, 0))} and ${cells.length - 1} more` : listedCells(cells)}.`;
  return { text, input: ['marks', after], cell: itemAt(cells, 0), pattern, removals, candidates: [...candidates] };
}

/** The easiest next step that the player's pencil marks do not show as made. For a puzzle that is not solved. */
export function hintFor(state: State): Hint {
  const { grid, solution, marks } = state;
  const wrong = range(CELLS).find((cell) => grid[cell] !== BLANK && grid[cell] !== solution[cell]);
  if (wrong !== undefined)
    return entryHint(`Mistake: the ${grid[wrong]} in ${cellName(wrong)} is wrong. Erase it.`, wrong, 0);
  for (const step of stepsFrom(grid)) {
    const { placed, removals, technique, reason, pattern } = step;
    if (placed) return entryHint(`${technique}: ${reason}.`, placed.cell, placed.digit, pattern);
    if (removals.some(({ cell, digits }) => marks[cell] === 0 || itemAt(marks, cell) & digits))
      return removalHint(state, step);
  }
  const counts = candidatesOf(grid).map((digits) => bitCount(digits) || Infinity);
  const cell = counts.indexOf(Math.min(...counts));
  const digit = digitAt(solution, cell);
  return entryHint(
    `Trial and error: no simple pattern is left, and only the ${digit} in ${cellName(cell)} leads to a solution.`,
    cell,
    digit,
  );
}
