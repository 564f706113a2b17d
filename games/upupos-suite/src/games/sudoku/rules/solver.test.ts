import { InputError, Random, range } from '@retro/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withCell } from '../../shared/rules/cells.ts';
import { generatePuzzle } from './generator.ts';
import { candidatesOf, clashesWith, digitsIn, EMPTY_GRID, parseGrid } from './grid.ts';
import { countSolutions, solve } from './solver.ts';

const isSound = (grid) => range(81).every((cell) => clashesWith(grid, cell).length === 0);

function plainCount(grid, limit) {
  const open = candidatesOf(grid).flatMap((digits, cell) =>
    grid[cell] === '.' ? [{ cell, digits: digitsIn(digits) }] : [],
  );
  if (open.length === 0) return 1;
  const { cell, digits } = open.reduce((best, other) => (other.digits.length < best.digits.length ? other : best));
  return digits.reduce(
    (count, digit) => (count < limit ? count + plainCount(withCell(grid, cell, `${digit}`), limit - count) : count),
    0,
  );
}

test('it counts as plain backtracking does, on puzzles with givens taken away or changed', () => {
  const counts = new Set();
  for (const seed of range(90)) {
    const random = new Random(seed);
    let grid = generatePuzzle('easy', seed);
    for (const _ of range(seed % 45))
      grid = withCell(grid, random.integer(0, 80), random.pick([...`${'.'.repeat(120)}123456789`]));
    const { count, solution } = solve(grid, 5);
    expect(count).toBe(isSound(grid) ? plainCount(grid, 5) : 0);
    if (count > 0) expect(new RegExp(grid).test(solution) && isSound(solution) && !solution.includes('.')).toBe(true);
    counts.add(count);
  }
  expect([...counts]).toEqual(expect.arrayContaining([0, 1, 2, 5]));
});

test('an empty grid has many solutions, and clashing givens none', () => {
  expect(countSolutions(EMPTY_GRID)).toBe(2);
  for (const other of [8, 10, 72]) expect(countSolutions(withCell(withCell(EMPTY_GRID, 0, '4'), other, '4'))).toBe(0);
  expect(countSolutions('5'.repeat(81))).toBe(0);
});

test('a grid is read as people write it', () => {
  const grid = generatePuzzle('easy', 1);
  const wide = grid.replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit)));
  for (const text of [grid.replaceAll('.', '0'), grid.replace(/.{9}/g, '$&\r\n'), grid.replace(/.{3}/g, '$& | '), wide])
    expect(parseGrid(text)).toBe(grid);
  expect(() => parseGrid(grid.slice(1))).toThrow('a puzzle has 81 cells, and this has 80');
  expect(() => parseGrid(withCell(grid, 4, 'x'))).toThrow('cell 5 is "x"');
});

test('any text is a grid or a refusal', () => {
  const nearly = fc.string({ unit: fc.constantFrom(...'.....0123456789 ５'), minLength: 80, maxLength: 86 });
  fc.assert(
    fc.property(fc.oneof(nearly, fc.string({ unit: 'binary' })), (text) => {
      try {
        expect(parseGrid(text)).toMatch(/^[.1-9]{81}$/);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
  );
});
