import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { retro, scratchFolder } from '@retro/testkit/cli';
import { expect, test } from 'vitest';

const run = (command, input) => retro(command.split(' '), input);

test('generated sudokus repeat by their seed, and solve from a file as Windows saves it', () => {
  const puzzles = run('generate sudoku --level expert --count 3 --seed 7').stdout.trim().split('\n');
  expect(run('generate sudoku --level expert --count 2 --seed 7').stdout).toBe(`${puzzles[0]}\n${puzzles[1]}\n`);
  const file = join(scratchFolder(), 'puzzles.txt');
  writeFileSync(file, `\ufeff# three\r\n${puzzles.join(' # note\r\n\r\n').replaceAll('.', '0')}`);
  const { stdout, status } = retro(['solve', 'sudoku', file]);
  expect(stdout).toMatch(new RegExp(`^${puzzles.join('\n').replaceAll('.', '[1-9]')}\n$`));
  expect(status).toBe(0);
});

test('a bad line gets its error, and the rest goes on', () => {
  expect(run('solve sudoku', `123\n${'.'.repeat(81)}\n${'1'.repeat(81)}\n`)).toEqual({
    stdout: 'error: a puzzle has 81 cells, and this has 3\nmultiple\nnone\n',
    stderr: 'retro: 1 of the lines could not be read\n',
    status: 1,
  });
});

test('minefields have the size, the count and the opening that were asked for', () => {
  const boards = run('generate mines --size 30x16 --mines 99 --first 29,0 --count 2 --seed 1').stdout.split(
    /(?<=\n)\n/,
  );
  expect(new Set(boards).size).toBe(2);
  for (const board of boards) {
    expect(board).toMatch(/^([.*]{28}\.\.\n){2}([.*]{30}\n){14}$/);
    expect(board.match(/\*/g)).toHaveLength(99);
  }
});

test.each([
  ['generate sudoku --level evil', '--level must be one of easy, medium, hard, expert'],
  ['generate mines --size 9x9 --mines 73', '--mines must be a whole number from 0 to 72'],
  ['generate mines --first 15,0', 'the column in --first must be a whole number from 0 to 14'],
])('%s is a wrong call', (command, cause) => {
  expect(run(command)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});
