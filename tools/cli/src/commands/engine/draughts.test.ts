import { retro } from '@retro/testkit/cli';
import { expect, test } from 'vitest';

test('engine draughts answers each line, and goes on after a bad one', () => {
  const input = '\uFEFFB:W21,22,K30:B1,2\r\nW:W22:B11,18\r\nB:W40:B1\r\n\r\nW:W5:B1,2';
  const { stdout, status } = retro(['engine', 'draughts', '--rules', 'english', '--ms', '5'], input);
  expect(stdout).toMatch(/^[12]-[567]\n22x15x8\nerror: there is no square 40.*\nnone\n$/);
  expect(status).toBe(0);
});
