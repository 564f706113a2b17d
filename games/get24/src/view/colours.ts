import { type Palette, vgaColour } from '@retro/display';

/** The text mode's sixteen colours, loaded for a card table. */
const LEVELS = {
  black: [1, 2, 4],
  navy: [2, 6, 20],
  feltDark: [2, 15, 11],
  felt: [3, 21, 15],
  feltLight: [5, 27, 19],
  red: [50, 7, 11],
  bronze: [34, 19, 3],
  silver: [47, 47, 48],
  slate: [19, 23, 34],
  blue: [8, 20, 46],
  lime: [34, 60, 30],
  sky: [32, 52, 63],
  salmon: [63, 41, 37],
  amber: [61, 38, 6],
  gold: [63, 54, 18],
  cream: [63, 62, 57],
} as const;

export const PALETTE: Palette = Object.values(LEVELS).map(([red, green, blue]) => vgaColour(red, green, blue));

export const COLOUR = Object.fromEntries(Object.keys(LEVELS).map((name, index) => [name, index])) as Readonly<
  Record<keyof typeof LEVELS, number>
>;
