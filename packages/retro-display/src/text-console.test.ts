import { rect } from '@retro/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { charactersOf, font8x8, font8x16, TextConsole, textCells, wrapText } from './index.ts';

test('Chinese takes two cells, and an accent stays with its letter', () => {
  expect(['abc', '中文', 'e\u0301', '👩‍🚀', '┌♥'].map(textCells)).toEqual([3, 4, 1, 2, 2]);
  expect(charactersOf('ae\u0301')).toHaveLength(2);
});

test('text wraps at spaces, and inside a word that is too long', () => {
  expect(wrapText('one two three\n\nabcdefghi 中文字符', 7)).toEqual([
    'one two',
    'three',
    '',
    'abcdefg',
    'hi',
    '中文字',
    '符',
  ]);
});

test('every printable ASCII character has a glyph of its own in both fonts', () => {
  const ascii = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
  for (const font of [font8x8, font8x16])
    expect(new Set(ascii.map((character) => font.glyph(character).rows.join())).size).toBe(95);
});

test('a console redraws only the cells that changed', () => {
  const screen = new TextConsole();
  screen.write(0, 0, 'hello', 7, 0);
  screen.render().takeDirty();
  screen.fill(0, rect(0, 0, 5, 1));
  screen.write(0, 0, 'hallo', 7, 0);
  expect(screen.render().takeDirty()).toEqual([rect(8, 0, 8, 16)]);
});

test('writing over half of a wide character blanks the other half', () => {
  const screen = new TextConsole(5, 1);
  screen.write(0, 0, '中文字', 7, 0);
  screen.write(1, 0, 'x', 7, 0);
  expect(screen.line(0)).toBe(' x文');
});

test('drawing after every write gives the same pixels as drawing once', () => {
  const write = fc.tuple(
    fc.integer({ min: -2, max: 6 }),
    fc.nat(1),
    fc.string({ unit: fc.constantFrom('a', ' ', '中', '文'), maxLength: 3 }),
    fc.nat(2),
    fc.nat(2),
  );
  fc.assert(
    fc.property(fc.array(write), (writes) => {
      const [often, once] = [new TextConsole(6, 2), new TextConsole(6, 2)];
      for (const args of writes) {
        often.write(...args);
        often.render();
        once.write(...args);
      }
      return Buffer.from(often.render().pixels).equals(once.render().pixels);
    }),
    { numRuns: 500 },
  );
});
