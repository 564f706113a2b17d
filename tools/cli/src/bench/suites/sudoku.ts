import { basename } from 'node:path';
import { SudokuSolver } from '@algorithm.ts/sudoku';
import { range } from '@retro/core';
import { generatePuzzle, LEVELS, parseGrid, solve } from '@retro/upupos-suite/games/sudoku';
import { lineBatches } from '../../support/lines.ts';
import { commandTime } from '../programs.ts';
import { type BenchOptions, type Measurement, medianTime, milliseconds, percentile } from '../suite.ts';

function race(work: string, puzzles: readonly string[], rounds: number): Measurement {
  const peer = new SudokuSolver({ childMatrixWidth: 3 });
  const boards = puzzles.map((puzzle) => [...puzzle].map((cell) => (cell === '.' ? -1 : Number(cell) - 1)));
  const answer = new Array<number>(81).fill(0);
  boards.forEach((board, index) => {
    const { count, solution } = solve(puzzles[index] ?? '');
    const agree = peer.solve(board, answer)
      ? count > 1 || answer.map((digit) => digit + 1).join('') === solution
      : count === 0;
    if (!agree) throw new Error(`the solvers disagree on ${puzzles[index]}`);
  });
  // In turns, so that both meet the same load.
  const times = range(rounds).map(() => ({
    ours: medianTime(1, () => puzzles.map((puzzle) => solve(puzzle))) / puzzles.length,
    theirs: medianTime(1, () => boards.map((board) => peer.solve(board, answer))) / puzzles.length,
  }));
  const ours = percentile(
    times.map((time) => time.ours),
    0.5,
  );
  const theirs = percentile(
    times.map((time) => time.theirs),
    0.5,
  );
  return {
    work: `${work}: a puzzle, with its uniqueness`,
    measured: `${milliseconds(ours)} (${(theirs / ours).toFixed(1)}×)`,
    peer: `@algorithm.ts/sudoku, first solution only: ${milliseconds(theirs)}`,
    target: { text: '4×', met: theirs / ours >= 4 },
  };
}

async function puzzlesIn(file: string): Promise<string[]> {
  const puzzles: string[] = [];
  for await (const lines of lineBatches(file))
    for (const line of lines.map((text) => text.replace(/#.*/, '').trim())) if (line) puzzles.push(parseGrid(line));
  if (puzzles.length === 0) throw new Error(`${file} holds no puzzle`);
  return puzzles;
}

export default async function* ({ quick, sudokuFile }: BenchOptions): AsyncIterable<Measurement> {
  const count = quick ? 100 : 1000;
  const rounds = quick ? 7 : 21;
  const run = crypto.randomUUID();
  let puzzles: string[] = [];
  for (const level of LEVELS) {
    puzzles = [];
    const times = range(count).map((index) =>
      medianTime(1, () => puzzles.push(generatePuzzle(level, `${run}/${index}`))),
    );
    yield {
      work: `Generate a puzzle, ${level}: median and slowest of ${count}`,
      measured: `${milliseconds(percentile(times, 0.5))}, ${milliseconds(percentile(times, 1))}`,
    };
  }
  yield race(`Solve ${count} new expert puzzles`, puzzles, rounds);
  if (sudokuFile) yield race(`Solve ${basename(sudokuFile)}`, await puzzlesIn(sudokuFile), rounds);
  yield {
    work: `\`retro solve sudoku\` on ${100 * count} expert lines, with its start`,
    measured: milliseconds(commandTime(['solve', 'sudoku'], `${puzzles.join('\n')}\n`.repeat(100))),
  };
}
