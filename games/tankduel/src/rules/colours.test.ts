import { InputError } from '@retro/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_COLOURS, formatGamedata, parseGamedata } from './colours.ts';

const ORIGINAL = Uint8Array.from([0x87, 0xff, 0x24, 0, 0x22, 0, 0xdf, 0, 0x2b, 0, 0x2f, 0, 0xf7, 0]);

test('the original’s file holds the default colours, and is written back byte for byte', () => {
  expect(parseGamedata(ORIGINAL)).toEqual(DEFAULT_COLOURS);
  expect(formatGamedata(DEFAULT_COLOURS)).toEqual(ORIGINAL);
});

test('a line end or an end-of-file mark after the words changes nothing', () => {
  expect(parseGamedata(Uint8Array.from([...ORIGINAL, 13, 10, 26]))).toEqual(DEFAULT_COLOURS);
});

test.each([
  [ORIGINAL.slice(0, 13), 'it has 13 of the 14 bytes'],
  [ORIGINAL.with(0, 0x88), 'does not begin'],
  [ORIGINAL.with(11, 1), "player 2's gun is 303"],
])('a bad file is refused with its cause (%#)', (bytes, cause) => {
  expect(() => parseGamedata(bytes)).toThrow(cause);
});

test('any colours survive the file', () => {
  const paint = fc.record({ body: fc.nat(255), gun: fc.nat(255), tracks: fc.nat(255) });
  fc.assert(
    fc.property(
      fc.tuple(paint, paint),
      (colours) => void expect(parseGamedata(formatGamedata(colours))).toEqual(colours),
    ),
  );
});

test('a damaged file is read as it stands or refused', () => {
  fc.assert(
    fc.property(fc.nat(13), fc.nat(255), fc.nat(30), (place, byte, length) => {
      const bytes = ORIGINAL.with(place, byte).slice(0, length);
      const isSound = bytes.length === 14 && (byte === ORIGINAL[place] || (place > 1 && place % 2 === 0));
      if (isSound) expect(formatGamedata(parseGamedata(bytes))).toEqual(bytes);
      else expect(() => parseGamedata(bytes)).toThrow(InputError);
    }),
  );
});
