import { checked } from '@retro/core';
import { textCells } from '@retro/display';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nodesSchema } from '../apps/files/schema.ts';
import { GAMES } from '../games/catalog.ts';
import { memoryDisk } from '../system/disk.ts';
import { SHELL_NAMES } from './commands.ts';
import { session } from './shell.testing.ts';

test('the home page lists every game', async () => {
  const output = await session(['home']);
  expect(output).toContain("UpUpOS's Home Page");
  for (const { id } of GAMES) expect(output).toContain(`game -${id} `);
});

test.each(SHELL_NAMES)('%s has a manual page', async (name) => {
  expect(await session([`man ${name}`])).toMatch(/NAME.*SYNOPSIS.*DESCRIPTION/s);
});

test.each([
  ['homework', 'No such entry: "homework"'],
  ['fielmgr', 'Did you mean filemgr?'],
  ['cla -next', 'Did you mean cal -next?'],
  ['sudoku', 'Did you mean game -sudoku?'],
  ['game -fivechesss', 'Did you mean game -fivechess?'],
  ['game -tetris', 'man game'],
  ['game', 'Give an option'],
  ['man', 'Give an option'],
  ['man nothing', 'man home'],
  ['man filemgr', 'write <file> <text>'],
  ['clear now', 'clear takes nothing after it'],
  ['  ｃａｌｃｕｌａｔｅ　（3＋5）×3', 'The result is 24'],
])('%s answers %s', async (line, answer) => {
  expect(await session([line])).toContain(answer);
});

test('exit reads no further', async () => {
  expect(await session(['exit', 'calculate 1'])).not.toContain('The result');
});

test.each([40, 80])('every page fits %i columns', async (columns) => {
  const lines = ['home', 'help', ...SHELL_NAMES.map((name) => `man ${name}`), 'cal -m 2018/10', 'nothing'];
  const apps = [
    'filemgr',
    `create ${'长'.repeat(9)}`,
    'ls',
    'quit',
    'process',
    'kill 5',
    'help',
    'q',
    'systemguide',
    '1',
    '2',
    '6',
    '3',
  ];
  const output = await session([...lines, ...apps], { columns });
  expect(output.split('\n').filter((line) => textCells(line) > columns)).toEqual([]);
});

test.each(GAMES.map(({ id }, index) => [id, index + 1] as const))(
  '%s runs as a process, from the shell and the guide',
  async (id, number) => {
    const direct = await session([`game -${id}`, '!ps', 'q', 'calculate 6*7']);
    expect(direct).toMatch(new RegExp(`\\d+ +${id} +5 +yes[\\s\\S]*The result is 42`));
    const guided = await session(['systemguide', '2', String(number), '!ps', 'q']);
    expect(guided).toMatch(new RegExp(`systemguide +5 +yes.*\\n.* ${id} +5 +yes[\\s\\S]*═ Games`));
  },
);

test('the guide takes its defaults, refuses a wrong number and opens every app', async () => {
  const output = await session([
    'systemguide',
    '',
    '9',
    '1',
    '3',
    '',
    '-next',
    '',
    '3',
    '3',
    '7/2',
    'q',
    '3',
    '1',
    'q',
    '3',
    '2',
    'quit',
    '5',
  ]);
  const order = [
    'developed by',
    'no choice "9"',
    '5 games',
    '2027/1 ',
    '2027/2 ',
    'is 3.5',
    'Process Manager',
    'File Manager',
    'Home Page',
  ];
  expect(output).toMatch(new RegExp(order.join('[\\s\\S]*')));
});

test('any lines give an answer and leave a sound disk', async () => {
  const name = fc.constantFrom(
    'a',
    'b',
    'a/b',
    '..',
    '/',
    '.',
    '"a b"',
    '"',
    '__proto__',
    '好',
    '-d',
    '-m',
    '5',
    '16',
    '9999/12',
    '1/0',
    '',
  );
  const word = fc.constantFrom(
    ...'filemgr filemgr create mkdir mkdir cd ls rm mv cp write read y u q process kill start cal calculate man constructor'.split(
      ' ',
    ),
  );
  const line = fc.oneof(
    { weight: 5, arbitrary: fc.tuple(word, name, name).map((parts) => parts.join(' ')) },
    fc.string({ unit: 'binary' }),
    word,
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom('filemgr', 'home'),
      fc.array(line, { minLength: 20, maxLength: 40 }),
      async (first, lines) => {
        const disk = memoryDisk();
        await session([first, ...lines], { disk });
        expect(checked(nodesSchema, await disk.read())).toEqual(await disk.read());
      },
    ),
    { numRuns: Number(process.env.GAMES ?? 60) },
  );
});
