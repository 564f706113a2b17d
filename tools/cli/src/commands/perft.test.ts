import { retro } from '@retro/testkit/cli';
import { expect, test } from 'vitest';

test('perft counts under either rules, and house rules by default', () => {
  expect(retro(['perft', '7', '--rules', 'english']).stdout).toBe('179740\n');
  expect(retro(['perft', '7']).stdout).toBe('187302\n');
});

test('perft refuses other rules', () => {
  expect(retro(['perft', '3', '--rules', 'russian'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('house or english'),
  });
});
