import { itemAt, Random, range, type Seed } from '@retro/core';
import { withCell } from '../../shared/rules/cells.ts';
import type { Level } from './deduction.ts';
import { BLANK, BOXES, CELLS, EMPTY_GRID, type Grid } from './grid.ts';
import { grade } from './logic.ts';
import { countSolutions, solve } from './solver.ts';

/** An easy puzzle keeps more givens than it needs, so that there is always a step in sight. */
const EASY_GIVENS = 36;

const DIGITS = [...'123456789'];

function fullGrid(random: Random): Grid {
  let grid = EMPTY_GRID;
  // The boxes on a diagonal do not see each other, and any filling of them can be completed.
  for (const box of [0, 4, 8]) {
    const digits = random.shuffled(DIGITS);
    for (const [place, cell] of itemAt(BOXES, box).cells.entries()) grid = withCell(grid, cell, itemAt(digits, place));
  }
  // The solver tries low digits first. Renaming them hides that.
  const names = random.shuffled(DIGITS);
  return solve(grid, 1).solution.replace(/\d/g, (digit) => itemAt(names, Number(digit) - 1));
}

/** Takes givens away in opposite pairs, for as long as one solution remains. */
function thinned(solution: Grid, fewestGivens: number, random: Random): Grid {
  let [puzzle, givens] = [solution, CELLS];
  for (const cell of random.shuffled(range((CELLS + 1) / 2))) {
    const opposite = CELLS - 1 - cell;
    const thinner = withCell(withCell(puzzle, cell, BLANK), opposite, BLANK);
    if (givens - 2 < fewestGivens || countSolutions(thinner) > 1) continue;
    puzzle = thinner;
    givens -= cell === opposite ? 1 : 2;
  }
  return puzzle;
}

/** A symmetric puzzle with one solution, whose hardest necessary technique is of that level. */
export function generatePuzzle(level: Level, seed: Seed): Grid {
  const random = new Random(seed);
  for (;;) {
    const puzzle = thinned(fullGrid(random), level === 'easy' ? EASY_GIVENS : 0, random);
    if (grade(puzzle, level) === level) return puzzle;
  }
}
