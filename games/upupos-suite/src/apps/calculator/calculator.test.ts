import { evaluate, parseExpression } from '@retro/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { session } from '../../shell/shell.testing.ts';
import { formatResult } from './format.ts';

test.each([
  ['1+2*3', '7'],
  ['7/2', '3.5'],
  ['1+2*(3/9)', '5/3 (about 1.666667)'],
  ['-2/3', '-2/3 (about -0.666667)'],
  ['2*-3', '-6'],
  ['0.1+0.2=', '0.3'],
  ['0*-1', '0'],
  ['-999999', '-999999'],
  ['1/3000000000', '1/3000000000 (about 0.000000000333333)'],
  ['99999999999999999999*99999999999999999999', '9999999999999999999800000000000000000001'],
])('%s is %s', async (source, result) => {
  expect((await session([`calculate ${source}`])).split('\n').at(-1)).toBe(`The result is ${result}`);
});

test.each([
  ['1/0', '   ^\nDivision by zero'],
  ['1+', '    ^\nA number is missing'],
  ['2(3)', '   ^\nAn operator is missing'],
  ['（1＋#', '       ^\nUnsupported character "#"'],
  ['1-3)', '     ^\nUnmatched bracket'],
])('%s is refused at its place', async (source, mark) => {
  expect(await session([`calculate ${source}`])).toContain(`  ${source}\n${mark}`);
});

test('a long expression is shown around its fault', async () => {
  const [, source, mark] = (
    await session([`calculate ${'1+'.repeat(300)}?${'+1'.repeat(300)}`], { columns: 40 })
  ).split('\n');
  expect(source.length).toBeLessThanOrEqual(40);
  expect(source[mark.indexOf('^')]).toBe('?');
});

test('a result reads back as the same number', () => {
  fc.assert(
    fc.property(
      fc.bigInt(),
      fc.oneof(
        fc.bigInt({ min: 1n }),
        fc.nat(80).map((power) => 2n ** BigInt(power)),
      ),
      (top, bottom) => {
        const value = evaluate(parseExpression(`${top}/${bottom}`));
        expect(evaluate(parseExpression(formatResult(value).split(' ')[0])).equals(value)).toBe(true);
      },
    ),
  );
});
