import { InputError } from '@retro/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePosition } from './position-text.ts';
import { positionText, randomMatch, stateWith } from './positions.testing.ts';

const FIELDS = positionText(stateWith([], {}, 1)).split(' ');

test('every position of a game is read back', () => {
  randomMatch(3, ({ player, cursor, scores, cells }) => {
    const position = { player, cursor, scores, cells };
    expect(parsePosition(positionText(position))).toEqual(position);
  });
});

test('a position may be typed loosely', () => {
  const loose = ['１', ...FIELDS.slice(1, 5), '+7', 'x', '−3', '-0', ...FIELDS.slice(9)].join(' \t');
  expect(parsePosition(loose).cells.slice(0, 4)).toEqual([7, 'X', -3, 0]);
});

test.each([
  [0, '3', 'player: must be a whole number from 1 to 2'],
  [1, '12', 'row: must be'],
  [2, '13', 'col: must be'],
  [4, '-1', 'score2: must be'],
  [19, '10', 'the cell at row 1, col 1 must be -9 to 9, X or ".", not "10"'],
  [19, '', 'not 160'],
])('field %i cannot be "%s"', (index, field, message) => {
  expect(() => parsePosition(FIELDS.with(index, field).join(' '))).toThrow(message);
});

test('any text gives a position or a clear error', () => {
  fc.assert(
    fc.property(fc.nat(FIELDS.length - 1), fc.string({ unit: 'binary' }), (index, field) => {
      try {
        expect(parsePosition(FIELDS.with(index, field).join(' ')).cells).toHaveLength(156);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
  );
});
