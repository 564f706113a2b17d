import fc from 'fast-check';
import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { evaluate } from './evaluate.ts';
import { parseExpression } from './parse.ts';
import { ExpressionError } from './tokens.ts';

const value = (text) => evaluate(parseExpression(text)).toFraction();

test.each([
  ['1+2*3', '7'],
  ['8-3-2', '3'],
  ['8/4/2', '1'],
  ['8/(3-8/3)', '24'],
  ['2*-3', '-6'],
  ['--2', '2'],
  ['0.1+.2', '3/10'],
  ['99999999999999999999*3', '299999999999999999997'],
  ['（3＋5）×3', '24'],
  ['\u00a0１２ ÷ [5 − ２．５]\u200b', '24/5'],
])('%s is %s', (text, expected) => {
  expect(value(text)).toBe(expected);
});

test.each([
  ['', 'A number is missing', 0],
  ['1+', 'A number is missing', 2],
  ['()', 'A number is missing', 1],
  ['1 2+1', 'An operator is missing', 2],
  ['2(3)', 'An operator is missing', 1],
  ['1.2.3', 'An operator is missing', 3],
  ['2*(3', 'Unmatched bracket', 2],
  ['2)', 'Unmatched bracket', 1],
  ['1#2', 'Unsupported character "#"', 1],
  ['2²', 'Unsupported character "²"', 1],
  ['4+1/(2-2)', 'Division by zero', 3],
  [`${'('.repeat(101)}1${')'.repeat(101)}`, 'Nested more than 100 deep', 100],
  ['1+'.repeat(1001), 'Longer than 2000 characters', 2000],
])('"%s" is refused: %s', (text, message, position) => {
  expect(() => value(text)).toThrow(expect.objectContaining({ message, position }));
});

test('any bracketed tree has the value of its parts', () => {
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 5 },
      fc.nat(999).map((n) => [String(n), new Fraction(n)]),
      tie('joined'),
    ),
    joined: fc
      .tuple(tie('tree'), fc.constantFrom(['+', 'add'], ['-', 'sub'], ['*', 'mul'], ['/', 'div']), tie('tree'))
      .filter(([, [sign], right]) => sign !== '/' || !right[1].equals(0))
      .map(([left, [sign, method], right]) => [`(${left[0]} ${sign}${right[0]})`, left[1][method](right[1])]),
  }));
  fc.assert(fc.property(tree, ([text, expected]) => value(text) === expected.toFraction()));
});

test('any text has a value, or an error that points into it', () => {
  const texts = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...'0129+-*/(). ') }));
  fc.assert(
    fc.property(texts, (text) => {
      try {
        return /^-?\d+(\/\d+)?$/.test(value(text));
      } catch (error) {
        return error instanceof ExpressionError && error.position <= text.length;
      }
    }),
    { numRuns: 3000 },
  );
});
