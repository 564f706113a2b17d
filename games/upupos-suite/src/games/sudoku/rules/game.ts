import type { Seed } from '@retro/core';
import { cellsWith, counted } from '../../shared/rules/cells.ts';
import type { BoardGame } from '../../shared/rules/game.ts';
import type { Options } from '../../shared/rules/settings.ts';
import { normalised } from '../../shared/rules/typing.ts';
import { LEVELS, listedCells, listedDigits } from './deduction.ts';
import { generatePuzzle } from './generator.ts';
import { BLANK, cellName, clashesWith, EMPTY_GRID, parseGrid } from './grid.ts';
import { type Deal, DRAFT, type Event, type Input, isDraft, isSolved, ownDeal, rules, type State } from './rules.ts';

/** A move's three numbers, in the original's order. */
export const MOVE_FIELDS = [
  { name: 'the row', prompt: 'input x (row): ', min: 1, max: 9 },
  { name: 'the column', prompt: 'input y (column): ', min: 1, max: 9 },
  { name: 'the digit', prompt: 'input z (1-9, or 0 to erase): ', min: 0, max: 9 },
] as const;

/** Makes `r3c5=7` read as `3 5 7`. */
export function withoutCellLetters(text: string): string {
  return normalised(text).replace(/^r\s*(\d+)\s*c\s*(\d+)\s*=?/, '$1 $2 ');
}

export function moveOf([row, column, digit]: readonly [number, number, number]): readonly ['enter', number, number] {
  return ['enter', 9 * (row - 1) + column - 1, digit];
}

export function deal(options: Options, seed: Seed): Deal {
  const level = LEVELS.find((name) => name === options.level) ?? 'easy';
  return { givens: generatePuzzle(level, seed), level };
}

const LEVEL_NAMES = {
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  expert: 'Expert',
  draft: 'Your own puzzle',
} as const;

const LEVEL_NOTES = {
  easy: 'Singles are enough.',
  medium: 'Needs pointing, claiming or a naked pair.',
  hard: 'Needs a hidden pair, a triple, an X-wing or an XY-wing.',
  expert: 'Needs a swordfish, an XYZ-wing or a forcing chain.',
} as const;

function progress(state: State): string {
  const blanks = cellsWith(state.grid, BLANK).length;
  if (isDraft(state)) return `${counted(81 - blanks, 'given')} so far.`;
  return blanks > 0
    ? `${counted(blanks, 'cell')} to go.`
    : isSolved(state)
      ? ''
      : 'The grid is full, but digits clash.';
}

function describeEvent(event: Event, state: State): string {
  const { grid, marks, last } = state;
  const name = cellName(last);
  if (event === 'given') return 'That digit is given, and stays as it is.';
  if (event === 'filled') return 'Erase the digit before you make pencil marks.';
  if (event === 'remarked') return 'Pencil marks updated.';
  if (event === 'marked') return `${name} is marked ${listedDigits(marks[last] ?? 0) || 'with nothing'}.`;
  if (event === 'erased') return `${name} erased. ${progress(state)}`;
  const clashes = clashesWith(grid, last);
  return `${grid[last]} in ${name}${clashes.length > 0 ? ` clashes with ${listedCells(clashes)}.` : `. ${progress(state)}`}`;
}

export const game: BoardGame<Deal, State, Input, Event> = {
  id: 'sudoku',
  title: 'Sudoku',
  rules,
  timed: true,
  undoIsHelp: false,
  moveExample: 'r3c5 7',
  help: [
    {
      heading: 'Sudoku',
      paragraphs: [
        'Fill the grid so that every row, every column and every 3×3 box holds each digit from 1 to 9. Each puzzle has one solution, and needs no guess. r3c5 is the cell in row 3, column 5.',
      ],
    },
    {
      heading: 'Playing',
      paragraphs: [
        'Choose a cell, then a digit. The same digit again, 0 or Backspace erases it. Digits that clash are red, with a marked corner.',
        'Notes switches to pencil marks; a right click or a long press on the keypad makes one too. Fill writes in every possible mark.',
        'A hint names its technique and shows the pattern. Ask again, and it makes the move.',
        'For a puzzle of your own, paste its 81 cells, or choose New and then “Enter your own puzzle”.',
      ],
    },
  ],
  settings: [
    {
      id: 'level',
      label: 'Level',
      initial: 'easy',
      choices: LEVELS.map((value) => ({ value, label: LEVEL_NAMES[value], note: LEVEL_NOTES[value] })),
    },
  ],
  daily: { level: 'medium' },
  category: ({ level }) => LEVEL_NAMES[level],
  optionsOf: ({ level }) => ({ level }),
  awaitsDeal: isDraft,
  formatDeal: ({ givens }) => givens.replaceAll(BLANK, '0'),
  parseDeal(text) {
    const givens = parseGrid(text);
    return givens === EMPTY_GRID ? DRAFT : ownDeal(givens);
  },
  outcome: (state) => (isSolved(state) ? { kind: 'won', heading: 'Solved!' } : undefined),
  describe: (events, state) => events.map((event) => describeEvent(event, state).trim()).join(' '),
  advice(state) {
    if (isDraft(state)) return 'Write in the givens (0 skips a cell), or paste all 81 cells. Then choose Play.';
    return state.grid === state.givens
      ? 'Every row, column and box takes 1 to 9. Choose a cell, then a digit.'
      : progress(state);
  },
};
