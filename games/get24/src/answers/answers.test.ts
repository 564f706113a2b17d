import { readFileSync } from 'node:fs';
import { InputError, Random } from '@retro/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildTable, buildVerbatimTable } from './build.ts';
import { parseSource, writeSource } from './source.ts';
import { verifyTable } from './verify.ts';

const source = writeSource(10);
const { table } = buildTable(source);
const withLine = (hand, answer) => source.replace(new RegExp(`^${hand}: .*`, 'm'), `${hand}: ${answer}`);

test("the project's source list is the solver's", () => {
  expect(readFileSync(new URL('../../assets/answers-source.txt', import.meta.url), 'utf8')).toBe(source);
});

test('a sound list gives 495 records of 16 bytes', () => {
  expect(buildTable(source)).toMatchObject({ solvable: 404, mended: [] });
  expect(table).toMatch(/^111100000000000\$(\d{4}[\d()+*/-]{11}\$){494}$/);
  expect(verifyTable(table)).toEqual([]);
});

test.each([
  ['line order', new Random(1).shuffled(source.split('\n')).join('\n')],
  ['CRLF', source.replaceAll('\n', '\r\n')],
  ['CR', source.replaceAll('\n', '\r')],
  ['a BOM', `\ufeff${source}`],
  ['capitals', source.toUpperCase()],
  ['a title', `Answers to the 24 game: 1 to 10\n\n${source}`],
  ['full-width characters', source.replace(/[!-~]/g, (narrow) => String.fromCharCode(narrow.charCodeAt(0) + 0xfee0))],
  ['irregular spaces', source.replaceAll(': ', ':').replaceAll('\n', '  \n').replaceAll('+', ' + ')],
])('%s changes nothing', (_, variant) => {
  expect(buildTable(variant)).toEqual({ table, solvable: 404, mended: [] });
  expect(buildVerbatimTable(variant).table).toBe(table);
});

test.each([
  ['3 3 8 8', 'no answer!', /^3 3 8 8 \(line \d+: it was listed as having no answer\): 8\/\(3-\(8\/3\)\)$/],
  ['3 3 8 8', '((3+3)+(8+8))=24', /does not make 24/],
  ['3 3 8 8', '((3*8)*(1*1))=24', /uses other numbers/],
  ['1 1 1 1', '((1/(1-1))*1)=24', /does not make 24\): no answer$/],
])('"%s: %s" is mended and reported, but kept verbatim', (hand, answer, report) => {
  expect(buildTable(withLine(hand, answer))).toEqual({ table, solvable: 404, mended: [expect.stringMatching(report)] });
  expect(verifyTable(buildVerbatimTable(withLine(hand, answer)).table)).toEqual([expect.stringContaining(hand)]);
});

test('a missing hand is mended, and is an error verbatim', () => {
  const without = source.replace(/^1 1 1 8: .*\n/m, '');
  expect(buildTable(without)).toMatchObject({ table, mended: [expect.stringContaining('1 1 1 8 (no line)')] });
  expect(() => buildVerbatimTable(without)).toThrow('no line for 1 1 1 8');
});

test.each(['1 1 1 2: ((1+1)*=24', '1 1 2: no answer!', '1 1 1 2:', '1 1 1 99: no answer!', 'stray words'])(
  '"%s" is an error with its line number',
  (line) => {
    expect(() => buildTable(source.replace('1 1 1 2: no answer!', line))).toThrow(/^line 2: /);
  },
);

test('a damaged first line is not taken for a title', () => {
  expect(() => buildTable(source.replace('1 1 1 1:', '1 1 1 l:'))).toThrow(/^line 1: /);
});

test('a table of the wrong size is reported', () => {
  expect(verifyTable(table.slice(0, -16))).toEqual(['the table has 7904 bytes instead of 7920']);
});

test('any text is read or refused', () => {
  const pieces = fc.string({
    unit: fc.constantFrom('1 ', '1 2 3 4:', '(', ')', '*', '=24', '\n', 'no answer!', '13', '\0'),
  });
  fc.assert(
    fc.property(fc.oneof(pieces, fc.string({ unit: 'binary' })), (text) => {
      try {
        return parseSource(text).length > 0;
      } catch (error) {
        return error instanceof InputError;
      }
    }),
    { numRuns: 2000 },
  );
});
