import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { amigaPalette, cyclePalette, fadePalette, nearestColour, VGA_PALETTE } from './palette.ts';

test('the VGA palette has the 768 six-bit values that DOSBox loads for mode 13h', () => {
  const levels = VGA_PALETTE.flatMap((colour) => [16, 8, 0].map((shift) => ((colour >> shift) & 255) >> 2));
  expect(createHash('sha256').update(Uint8Array.from(levels)).digest('hex')).toBe(
    '58d253e8f2d9b14a7dc486f5f4f04295d4c66ad04e00f3e16ce7580dfc50e6a4',
  );
  expect([VGA_PALETTE[6], VGA_PALETTE[15]]).toEqual([0xaa5500, 0xffffff]);
});

test('Amiga words widen each nibble', () => {
  expect(amigaPalette([0x0ff, 0x090, 0x123])).toEqual([0x00ffff, 0x009900, 0x112233]);
});

test('a palette fades to a colour or to another palette', () => {
  expect(fadePalette([0xff0080, 0x000010], 0, 0.5)).toEqual([0x800040, 0x000008]);
  expect(fadePalette([1, 2], [3, 4], 1)).toEqual([3, 4]);
});

test('cycling moves only its range', () => {
  expect(cyclePalette([0, 1, 2, 3, 4], 1, 3, 1)).toEqual([0, 3, 1, 2, 4]);
});

test('the nearest colour is the lowest index among equals', () => {
  expect([0x010101, 0xfefefe].map((colour) => nearestColour(VGA_PALETTE, colour))).toEqual([0, 15]);
});
