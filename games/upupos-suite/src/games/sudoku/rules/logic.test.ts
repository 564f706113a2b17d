import { range } from '@retro/core';
import { expect, test } from 'vitest';
import { LEVELS } from './deduction.ts';
import { generatePuzzle } from './generator.ts';
import { digitAt, digitBit } from './grid.ts';
import { grade, stepsFrom, TECHNIQUES } from './logic.ts';
import { solve } from './solver.ts';

test.each(LEVELS)('%s puzzles have one solution, and need that level and no more', (level) => {
  const easier = LEVELS[LEVELS.indexOf(level) - 1];
  const puzzles = range(8).map((seed) => generatePuzzle(level, seed));
  for (const puzzle of puzzles) {
    expect([solve(puzzle).count, grade(puzzle)]).toEqual([1, level]);
    if (easier) expect(grade(puzzle, easier)).toBeUndefined();
  }
  expect(new Set(puzzles).size).toBe(8);
  expect(generatePuzzle(level, 0)).toBe(puzzles[0]);
});

test('every technique comes up, and none ever contradicts the solution', () => {
  const unseen = new Set(TECHNIQUES.map(({ name }) => name));
  for (let seed = 0; seed < 60 || (unseen.size > 0 && seed < 400); seed++) {
    const puzzle = generatePuzzle('expert', seed);
    const { solution } = solve(puzzle);
    for (const { technique, placed, removals, reason } of stepsFrom(puzzle)) {
      unseen.delete(technique);
      const sound = placed
        ? placed.digit === digitAt(solution, placed.cell)
        : removals.length > 0 && removals.every(({ cell, digits }) => !(digits & digitBit(digitAt(solution, cell))));
      if (!sound) expect.fail(`${technique} on ${puzzle}: ${reason}`);
    }
  }
  expect([...unseen]).toEqual([]);
}, 60_000);
