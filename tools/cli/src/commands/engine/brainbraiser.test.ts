import { retro } from '@retro/testkit/cli';
import { expect, test } from 'vitest';

/** Player 1, far ahead, can take 9 and hand over an X, or take -9 and keep the lead. */
const cells = Object.assign(new Array(156).fill('.'), { 0: 9, 1: -9, 13: 'X', 27: 9 }).join(' ');

test('the engine answers each line, and goes on after a bad one', () => {
  const input = `1 0 0 60 0 ${cells}\r\n1 2 3\n1 5 0 0 0 ${cells}\n2 0 1 0 0 ${cells}`;
  const { stdout, status } = retro(['engine', 'brainbraiser', '--ms', '20'], input);
  expect(stdout).toMatch(/^0 1\nerror: a position has 161 fields .*, not 3\nnone\n2 1\n$/);
  expect(status).toBe(0);
});

test('a level can be chosen, and an unknown one is a wrong call', () => {
  expect(retro(['engine', 'brainbraiser', '--level', 'amiga'], `1 0 0 60 0 ${cells}`).stdout).toBe('0 0\n');
  expect(retro(['engine', 'brainbraiser', '--level', 'genius']).status).toBe(2);
});

test('training writes the same weights for the same seed, and others after more games', () => {
  const train = (games) => retro(['engine', 'brainbraiser-train', '--games', games]).stdout;
  const weights = train('5');
  expect(JSON.parse(weights)).toHaveLength(2);
  expect([train('5') === weights, train('6') === weights]).toEqual([true, false]);
});
