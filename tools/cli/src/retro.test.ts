import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { catalog } from '@retro/launcher/catalog';
import { retro, scratchFolder } from '@retro/testkit/cli';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';

test('every command has an example', () => {
  const modules = import.meta.glob(['./commands/**/*.ts', '!**/*.test.ts'], { eager: true, import: 'default' });
  const without = Object.values(modules).filter(({ builder }) => {
    const calls = [];
    const yargs = new Proxy({}, { get: (_, method) => () => calls.push(method) && yargs });
    builder(yargs);
    return !calls.includes('example');
  });
  expect(without.map(({ command }) => command)).toEqual([]);
  expect(retro(['answers', 'build', '--help']).stdout).toContain('Examples:');
});

test.each([
  ['', 2, 'name a command'],
  ['play', 2, 'Unknown argument: play'],
  ['solve 24 3 3 8', 2, 'four whole numbers'],
  ['serve --port 99999', 2, '--port must be a whole number'],
  ['build pong', 2, 'there is no game "pong"'],
  ['build --single-file', 2, 'needs a game'],
  ['new ../escape', 2, 'lower-case letters'],
  ['answers verify missing.dat', 1, 'cannot read missing.dat: no such file or directory'],
  ['replay package.json', 1, 'package.json: it is not a Retro Arcade replay'],
])('"retro %s" exits %i with one line', (command, status, cause) => {
  const outcome = retro(command.split(' ').filter(Boolean));
  expect(outcome).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(/^retro: .*\n$/) });
  expect(outcome.stderr).toContain(cause);
});

test('list names every game', () => {
  expect(retro(['list']).stdout.match(/^\S+/gm)).toEqual(catalog.map(({ manifest }) => manifest.id));
});

test('solve 24 prints the solutions, or none', () => {
  expect(['3 3 8 8', '1 1 1 1'].map((hand) => retro(['solve', '24', ...hand.split(' ')]).stdout)).toEqual([
    '8/(3-8/3)\n',
    'none\n',
  ]);
});

test('no derived asset is stale', () => {
  expect(retro(['assets', '--check'])).toMatchObject({ status: 0, stdout: '' });
});

test('a single-file build is one page with its notices, and spares what else is in the folder', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'notes.txt'), 'mine');
  expect(retro(['build', 'get24', '--single-file', '--out', folder]).status).toBe(0);
  expect(readdirSync(folder)).toEqual(['get24.html', 'notes.txt']);
  expect(readFileSync(join(folder, 'get24.html'), 'utf8')).toMatch(
    /Open Font License[\s\S]*phaser 4\.3\.0[\s\S]*-->\n$/,
  );
});

test("a build does not replace somebody else's page", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'index.html'), 'mine');
  expect(retro(['build', 'get24', '--out', folder])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not from an earlier build'),
  });
  expect([readdirSync(folder), readFileSync(join(folder, 'index.html'), 'utf8')]).toEqual([['index.html'], 'mine']);
});

test('shot draws a replay at its end or part of the way, in the proportions of the screen', () => {
  const out = join(scratchFolder(), 'shot.png');
  const [end, start] = [[], ['--at', '0']].map((at) => {
    retro(['shot', 'get24', '--replay', 'games/get24/src/rules/fixtures/get24.replay.json', ...at, '--out', out]);
    return PNG.sync.read(readFileSync(out));
  });
  expect(end.width / end.height).toBeCloseTo(4 / 3, 2);
  expect(end.data.equals(start.data)).toBe(false);
});
