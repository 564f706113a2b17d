import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runScript } from '../../../system/scripted.testing.ts';
import { program as colourBall } from '../../colorball/program.ts';
import { program as mines } from '../../mine/program.ts';
import { program as sudoku } from '../../sudoku/program.ts';

const lastMatch = (output, pattern) => [...output.matchAll(pattern)].at(-1);

/** Asks for a hint and types the move that it names, until the game ends. */
function* following(moveIn, ending, ...after) {
  for (let over = false; !over; ) {
    yield (output) => {
      over = output.includes(ending);
      return over ? 'stats' : 'hint';
    };
    if (!over) yield moveIn;
  }
  yield* after;
}

test('Colour Ball asks for the count and for four numbers a move, and shows the score on leaving', async () => {
  const hinted = (index) => (output) => lastMatch(output, /column (\d), row (\d) to column (\d), row (\d)/g)[index];
  const { output, left } = await runScript(colourBall, [
    '82',
    '6',
    '1',
    'x',
    'hint',
    hinted(1),
    hinted(2),
    hinted(3),
    hinted(4),
    'Q',
  ]);
  expect(output).toContain('The number of balls must be from 1 to 81, not "82".');
  expect(output).toContain('Ball Y (row): x\nThe ball’s row must be from 1 to 9, not "x".\nBall X (column): ');
  expect(output).toMatch(/Destination Y \(row\): \d\n.*3 new balls.*Final score: 0\.$/s);
  expect(left).toBe(true);
});

test('a full board is game over', async () => {
  expect((await runScript(colourBall, ['81', 'q'])).output).toContain('Game over!\nThe board is full. Final score: 0.');
});

test('Mines is 15×15 with 40 mines, is won by following hints, and offers another game', async () => {
  const move = (output) => {
    const [, row, column, verdict] = lastMatch(output.slice(-400), /So row (\d+), column (\d+) is (\w+)/g);
    return `${row} ${column} ${verdict === 'safe' ? 1 : 2}`;
  };
  const { output } = await runScript(
    mines,
    (function* () {
      yield* ['new beginner', '5', '5', '1'];
      yield* following(move, 'game success', 'again', 'q');
    })(),
  );
  expect(output).toMatch(/ 14 15\n 1( {2}\?){15}\n.*Mines: 40 /s);
  expect(output).toMatch(/game success.*Beginner +1 +1 +1\n.*again\n\n.*Flags: 0/s);
});

test('a mine ends the game and shows the others, and undo goes back', async () => {
  const everyCell = Array.from(
    { length: 30 },
    (_, cell) => (output) => (output.includes('game fail') ? 'undo' : `${1 + (cell % 15)} ${1 + (cell >> 1)} 1`),
  );
  const { output } = await runScript(mines, ['1 15 1', ...everyCell]);
  expect(output).toMatch(/@.*game fail.*safe cells to go/s);
});

test('Sudoku sets entries and clashes apart from givens, and the solution wins', async () => {
  const puzzle = '.1.587.64....34..26...1.37576.8.2...............1.5.27923.5...18..49....14.326.9.';
  const move = (output) => {
    const [, row, column, digit] = lastMatch(output, /only r(\d)c(\d) can take the (\d)/g);
    return `r${row}c${column}=${digit}`;
  };
  const { output } = await runScript(
    sudoku,
    (function* () {
      yield* ['own 12', `own ${puzzle}`, '1', '1', '1', '1 2 3', '1 1 3', 'restart'];
      yield* following(move, 'game success', 'q');
    })(),
  );
  for (const part of ['this has 2.', '1 |!1! 1  0 |', 'That digit is given', '1 |(3) 1  0 |', 'game success'])
    expect(output).toContain(part);
});

test('no typing crashes a game, and q always leaves', async () => {
  const word = fc.constantFrom(
    '1',
    '2',
    '5',
    '1 1 1',
    '2 2 2',
    '1 2 3 4',
    '',
    'undo',
    'redo',
    'restart',
    'hint',
    'new',
    'stats',
    'help',
    'own',
    'constructor',
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(colourBall, mines, sudoku),
      fc.array(fc.oneof(word, word, fc.string()), { size: 'medium', maxLength: 30 }),
      async (program, lines) => {
        expect((await runScript(program, [...lines, 'q'])).left).toBe(true);
      },
    ),
    { numRuns: 60 },
  );
});
