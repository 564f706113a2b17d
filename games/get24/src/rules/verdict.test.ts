import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge } from './verdict.ts';

test.each([
  [[3, 3, 8, 8], '8/(3-8/3)', 'right'],
  [[3, 5, 3, 1], ' （3＋5）×3 ÷ 1 ＝ 24 ', 'right'],
  [[1, 5, 5, 5], '5x(5−1/5)', 'right'],
  [[1, 1, 1, 1], '０', 'right'],
  [[1, 2, 3, 4], '0', 'false-claim'],
  [[1, 2, 3, 4], '1+2+3+4', 'wrong-value'],
  [[7, 7, 2, 1], '7*7/2*1', 'wrong-value'],
  [[3, 3, 8, 8], '8/(3-3)*8', 'wrong-value'],
  [[1, 2, 3, 4], '24', 'wrong-numbers'],
  [[1, 2, 3, 4], '12+3*4', 'wrong-numbers'],
  [[1, 2, 3, 4], '2*3*4', 'wrong-numbers'],
  [[1, 2, 3, 4], '1*2*3*4*1', 'wrong-numbers'],
  [[1, 2, 3, 4], '(1*2*3*4', 'malformed'],
  [[1, 2, 3, 4], '1 2 3 4', 'malformed'],
  [[1, 2, 3, 4], '1*2*3*4=25', 'malformed'],
])('%j answered "%s" is %s', (hand, answer, kind) => {
  expect(judge(hand, answer).kind).toBe(kind);
});

test('any text gets a verdict with a message', () => {
  const typed = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...'12340+-*/()=. ') }));
  fc.assert(
    fc.property(typed, (text) => judge([1, 2, 3, 4], text).message.length > 0),
    { numRuns: 2000 },
  );
});
