import { evaluate, parseExpression } from '@retro/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIFFICULTIES, difficultyOf, hintsFor } from './advice.ts';
import { allHands } from './hands.ts';
import { formatBracketed, formatTerm } from './notation.ts';
import { solve } from './solver.ts';
import { judge } from './verdict.ts';

const hands = fc.array(fc.integer({ min: 1, max: 13 }), { minLength: 4, maxLength: 4 });

test.each([
  [9, 495, 404],
  [10, 715, 566],
  [13, 1820, 1362],
])('numbers up to %i give %i hands, %i of them solvable', (highest, count, solvable) => {
  expect(allHands(highest)).toHaveLength(count);
  expect(allHands(highest).filter((hand) => solve(hand).length > 0)).toHaveLength(solvable);
});

test('every solution of every hand is accepted as an answer, in both notations', () => {
  const refused = allHands(13).flatMap((hand) =>
    solve(hand).flatMap((term) =>
      [formatTerm(term), formatBracketed(term)].filter((text) => judge(hand, text).kind !== 'right'),
    ),
  );
  expect(refused).toEqual([]);
});

test('rearrangements count as one solution', () => {
  expect(solve([1, 2, 3, 4]).map(formatTerm)).toEqual(['4*3*2*1', '(4+2)*(3+1)', '(3+2+1)*4']);
  expect(solve([3, 3, 8, 8]).map(formatTerm)).toEqual(['8/(3-8/3)']);
  expect(solve([6, 6, 6, 6]).map(formatTerm)).toEqual(['6+6+6+6', '6*6-(6+6)']);
});

test('the order of the cards does not change the number of solutions or the rating', () => {
  fc.assert(
    fc.property(hands, (hand) => {
      const inOrder = hand.toSorted((first, second) => first - second);
      expect(solve(hand)).toHaveLength(solve(inOrder).length);
      expect(difficultyOf(hand)).toBe(difficultyOf(inOrder));
    }),
    { numRuns: 500 },
  );
});

test('ratings use the whole scale, and hands that need fractions are fiendish', () => {
  expect(new Set(allHands(9).map(difficultyOf)).size).toBe(DIFFICULTIES.length);
  expect(
    [
      [1, 2, 3, 4],
      [1, 5, 5, 5],
    ].map((hand) => DIFFICULTIES[difficultyOf(hand)]),
  ).toEqual(['Easy', 'Fiendish']);
});

test('hints lead to a solution', () => {
  expect(hintsFor([3, 3, 8, 8])).toEqual([
    'There is a solution. Its last step is a division.',
    'Aim for 8 ÷ (1/3).',
    'Start with 8÷3, and aim for 8 ÷ (1/3).',
  ]);
  fc.assert(
    fc.property(hands, (hand) => {
      const aim = /^Aim for (.*)\.$/.exec(hintsFor(hand)[1])?.[1];
      expect(aim && evaluate(parseExpression(aim)).valueOf()).toBe(solve(hand).length > 0 ? 24 : undefined);
    }),
  );
});
