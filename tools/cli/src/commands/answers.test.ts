import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { retro, scratchFolder } from '@retro/testkit/cli';
import { expect, test } from 'vitest';

test('a source list becomes a table, with its mistakes mended or kept as asked', () => {
  const folder = scratchFolder();
  const [source, table] = [join(folder, 'source.txt'), join(folder, 'new/answers.dat')];
  expect(retro(['answers', 'source', '--out', source])).toMatchObject({ status: 0, stdout: '' });
  const text = readFileSync(source, 'utf8');
  expect(text.trim().split('\n')).toHaveLength(715);
  writeFileSync(source, `\ufeff${text.replace(/^3 3 8 8: .*/m, '3 3 8 8: no answer!')}`);

  const mended = retro(['answers', 'build', source, '--out', table]);
  expect(mended.stderr).toMatch(/^mended 3 3 8 8 .*\n7920 bytes: 404 hands solvable, 1 mended\n$/);
  expect(readFileSync(table, 'latin1')).toBe(retro(['answers', 'build']).stdout);
  expect(retro(['answers', 'verify', table]).status).toBe(0);

  retro(['answers', 'build', source, '--verbatim', '--out', table]);
  expect(retro(['answers', 'verify', table])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^record 311, 3 3 8 8: .*\n$/),
  });
});

test('an unreadable line is an error with its number, and the old table stays whole', () => {
  const folder = scratchFolder();
  const table = join(folder, 'answers.dat');
  writeFileSync(table, 'old');
  const outcome = retro(['answers', 'build', '-', '--out', table], '1 1 1 1: no answer!\n1 1 1 8: ((1+1+1)*8=24\n');
  expect(outcome).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^retro: the input: line 2: .*Unmatched bracket.*\n$/),
  });
  expect([readFileSync(table, 'utf8'), readdirSync(folder)]).toEqual(['old', ['answers.dat']]);
});
