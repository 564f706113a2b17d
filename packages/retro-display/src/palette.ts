import { itemAt, lerp, range, wrap } from '@retro/core';

/** Colours as 0xRRGGBB, by index. A changed palette is a new array, and redraws everything. */
export type Palette = readonly number[];

/** The index that a sprite does not draw. It is an unused black in the VGA palette. */
export const TRANSPARENT = 255;

/** The first sixteen VGA colours, by name. */
export const TEXT_COLOURS = {
  black: 0,
  blue: 1,
  green: 2,
  cyan: 3,
  red: 4,
  magenta: 5,
  brown: 6,
  grey: 7,
  darkGrey: 8,
  lightBlue: 9,
  lightGreen: 10,
  lightCyan: 11,
  lightRed: 12,
  lightMagenta: 13,
  yellow: 14,
  white: 15,
} as const;

/** A colour from the VGA's three 6-bit channels. */
export function vgaColour(red: number, green: number, blue: number): number {
  const widen = (level: number): number => (level << 2) | (level >> 4);
  return (widen(red) << 16) | (widen(green) << 8) | widen(blue);
}

/** Colours from the Amiga's 12-bit words, such as 0x0ff. */
export function amigaPalette(words: readonly number[]): Palette {
  return words.map((word) => (((word & 0xf00) << 8) | ((word & 0xf0) << 4) | (word & 0xf)) * 0x11);
}

function textColour(index: number): number {
  const level = (bit: number): number => (index & bit ? 42 : 0) + (index & 8 ? 21 : 0);
  return vgaColour(level(4), index === TEXT_COLOURS.brown ? 21 : level(2), level(1));
}

const GREYS = [0, 5, 8, 11, 14, 17, 20, 24, 28, 32, 36, 40, 45, 50, 56, 63];

/** The five channel levels of each hue ring: three brightnesses, each in three saturations. */
const RING_LEVELS = [
  [0, 16, 31, 47, 63],
  [31, 39, 47, 55, 63],
  [45, 49, 54, 58, 63],
  [0, 7, 14, 21, 28],
  [14, 17, 21, 24, 28],
  [20, 22, 24, 26, 28],
  [0, 4, 8, 12, 16],
  [8, 10, 12, 14, 16],
  [11, 12, 13, 15, 16],
];

/** 24 hues from blue. Each channel rises, holds and falls, a third of a turn after the last. */
function hueRing(levels: readonly number[]): number[] {
  const level = (hue: number): number => itemAt(levels, Math.max(0, Math.min(4, wrap(hue, 24), 16 - wrap(hue, 24))));
  return range(24).map((hue) => vgaColour(level(hue), level(hue - 8), level(hue - 16)));
}

/** What the VGA BIOS loads for mode 13h. */
export const VGA_PALETTE: Palette = [
  ...range(16).map(textColour),
  ...GREYS.map((level) => vgaColour(level, level, level)),
  ...RING_LEVELS.flatMap(hueRing),
  ...range(8).map(() => 0),
];

function channels(colour: number): [number, number, number] {
  return [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
}

export function mixColours(from: number, to: number, amount: number): number {
  const target = channels(to);
  return channels(from).reduce(
    (colour, level, channel) => (colour << 8) | Math.round(lerp(level, itemAt(target, channel), amount)),
    0,
  );
}

/** A palette part of the way (0 to 1) to one colour, or to another palette. */
export function fadePalette(palette: Palette, to: Palette | number, amount: number): Palette {
  return palette.map((colour, index) =>
    mixColours(colour, typeof to === 'number' ? to : (to[index] ?? colour), amount),
  );
}

/** Rotates `count` colours from `first` upwards by `steps` places. */
export function cyclePalette(palette: Palette, first: number, count: number, steps: number): Palette {
  return palette.map((colour, index) =>
    index < first || index >= first + count ? colour : itemAt(palette, first + wrap(index - first - steps, count)),
  );
}

/** The lowest index among those closest to a colour. */
export function nearestColour(palette: Palette, colour: number): number {
  const wanted = channels(colour);
  const distances = palette.map((candidate) =>
    channels(candidate).reduce((sum, level, channel) => sum + (level - itemAt(wanted, channel)) ** 2, 0),
  );
  return distances.indexOf(Math.min(...distances));
}
