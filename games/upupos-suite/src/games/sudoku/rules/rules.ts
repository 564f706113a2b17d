import { InputError, integerSchema, type Rules } from '@retro/core';
import * as v from 'valibot';
import { withCell } from '../../shared/rules/cells.ts';
import { LEVELS, type Level } from './deduction.ts';
import { ALL_DIGITS, BLANK, CELLS, type Digits, digitBit, EMPTY_GRID, type Grid, sees } from './grid.ts';
import { grade } from './logic.ts';
import { countSolutions, solve } from './solver.ts';

export interface Deal {
  readonly givens: Grid;
  /** `draft` is an empty grid on which the player writes a puzzle of their own. */
  readonly level: Level | 'draft';
}

export const DRAFT: Deal = { givens: EMPTY_GRID, level: 'draft' };

/** `enter` with 0 empties a cell. `mark` toggles one pencil mark, and `marks` replaces them all. */
export type Input = readonly ['enter' | 'mark', cell: number, digit: number] | readonly ['marks', readonly Digits[]];

export type Event = 'entered' | 'erased' | 'marked' | 'remarked' | 'given' | 'filled';

export interface State {
  readonly givens: Grid;
  /** Empty in a draft. */
  readonly solution: Grid;
  readonly grid: Grid;
  readonly marks: readonly Digits[];
  /** The cell of the last move; -1 for none. */
  readonly last: number;
}

export function isDraft({ solution }: State): boolean {
  return solution === '';
}

export function isSolved({ grid, solution }: State): boolean {
  return grid === solution;
}

function flawOf(givens: Grid): string | undefined {
  if (!givens.includes(BLANK)) return 'the puzzle has no empty cell';
  return ['the puzzle has no solution', undefined, 'the puzzle has more than one solution'][countSolutions(givens)];
}

/** Grades a puzzle from outside. One that is beyond every technique is expert too. Throws an `InputError`. */
export function ownDeal(givens: Grid): Deal {
  const flaw = flawOf(givens);
  if (flaw) throw new InputError(flaw);
  return { givens, level: grade(givens) ?? 'expert' };
}

function entered(state: State, cell: number, digit: number): State {
  const grid = withCell(state.grid, cell, digit === 0 ? BLANK : String(digit));
  if (grid === state.grid && state.marks[cell] === 0) return state;
  const marks = state.marks.map((own, other) =>
    other === cell ? 0 : digit > 0 && sees(cell, other) ? own & ~digitBit(digit) : own,
  );
  return { ...state, grid, marks, last: cell };
}

const cellSchema = integerSchema(0, CELLS - 1);

export const rules: Rules<Deal, State, Input, Event> = {
  name: 'sudoku',
  version: 1,
  dealSchema: v.pipe(
    v.object({
      givens: v.pipe(v.string(), v.regex(/^[.1-9]{81}$/, 'must be 81 cells, each a dot or a digit')),
      level: v.picklist([...LEVELS, 'draft']),
    }),
    v.check(
      ({ givens, level }) => (level === 'draft' ? givens === EMPTY_GRID : !flawOf(givens)),
      'the puzzle must have exactly one solution',
    ),
  ),
  inputSchema: v.union([
    v.strictTuple([v.literal('enter'), cellSchema, integerSchema(0, 9)]),
    v.strictTuple([v.literal('mark'), cellSchema, integerSchema(1, 9)]),
    v.strictTuple([v.literal('marks'), v.pipe(v.array(integerSchema(0, ALL_DIGITS)), v.length(CELLS))]),
  ]),

  start: ({ givens, level }) => ({
    givens,
    solution: level === 'draft' ? '' : solve(givens).solution,
    grid: givens,
    marks: new Array<Digits>(CELLS).fill(0),
    last: -1,
  }),

  step(state, input) {
    if (isSolved(state)) return { state, events: [] };
    if (input[0] === 'marks') {
      const marks = input[1].map((digits, cell) => (state.grid[cell] === BLANK ? digits : 0));
      const same = marks.every((digits, cell) => digits === state.marks[cell]);
      return same ? { state, events: [] } : { state: { ...state, marks, last: -1 }, events: ['remarked'] };
    }
    const [kind, cell, digit] = input;
    if (state.givens[cell] !== BLANK) return { state, events: ['given'] };
    if (kind === 'enter') {
      const next = entered(state, cell, digit);
      return { state: next, events: next === state ? [] : [digit === 0 ? 'erased' : 'entered'] };
    }
    if (state.grid[cell] !== BLANK) return { state, events: ['filled'] };
    const marks = state.marks.map((own, other) => (other === cell ? own ^ digitBit(digit) : own));
    return { state: { ...state, marks, last: cell }, events: ['marked'] };
  },

  result: (state) => (isSolved(state) ? 'The sudoku is solved.' : undefined),
};
