import { clamp, itemAt, range } from '@retro/core';
import { dither, mixColours, type Palette } from '@retro/display';

/** Each hue from its darkest to its lightest, through evenly spaced stops. */
const STOPS = {
  slate: [0x070914, 0x121830, 0x1f2a4d, 0x35467a, 0x7588bd, 0xe6ecff],
  grey: [0x050507, 0x33353d, 0x6c707c, 0xb4b8c2, 0xffffff],
  wood: [0x1e0f07, 0x5a3016, 0x9c6230, 0xd9a560, 0xf7e3b8],
  paper: [0x4a4132, 0x9d9179, 0xd5cab0, 0xefe7d3, 0xfffcf3],
  red: [0x2e040a, 0x8c1120, 0xe5303a, 0xff8d85, 0xffe9e4],
  orange: [0x331302, 0x9a4406, 0xf5821f, 0xffbd70, 0xfff0dc],
  yellow: [0x352702, 0xa17c08, 0xf7cf23, 0xffea84, 0xfffbe0],
  green: [0x03210f, 0x0f6630, 0x2db84d, 0x92e688, 0xebfde2],
  cyan: [0x02222b, 0x08697c, 0x1cc3d8, 0x8eecf2, 0xe6feff],
  blue: [0x060f3a, 0x16359c, 0x346cf0, 0x94b9ff, 0xe9f1ff],
  purple: [0x1d0636, 0x581b94, 0xa047e6, 0xd3a0fa, 0xf7ecff],
  pink: [0x38061f, 0x9c1a5c, 0xf556a5, 0xffa8d2, 0xffecf6],
} as const;

export type Hue = keyof typeof STOPS;

const SHADES = 21;
const HUES = Object.keys(STOPS) as Hue[];

export const PALETTE: Palette = HUES.flatMap((hue) =>
  range(SHADES).map((step) => {
    const stops = STOPS[hue];
    const place = (step / (SHADES - 1)) * (stops.length - 1);
    const below = Math.min(Math.floor(place), stops.length - 2);
    return mixColours(itemAt(stops, below), itemAt(stops, below + 1), place - below);
  }),
);

const RAMPS = Object.fromEntries(
  HUES.map((hue, index) => [hue, range(SHADES).map((step) => index * SHADES + step)]),
) as Record<Hue, number[]>;

/** The index of a hue at a lightness from 0 to 1. */
export function tone(hue: Hue, lightness: number): number {
  return RAMPS[hue][Math.round(clamp(lightness, 0, 1) * (SHADES - 1))] as number;
}

/** Like `tone`, but dithered between the two nearest shades: for gradients. */
export function shade(hue: Hue, lightness: number, x: number, y: number): number {
  return dither(RAMPS[hue], lightness, x, y);
}

export const BLACK: number = tone('grey', 0);
export const WHITE: number = tone('grey', 1);

const BLEND_STEPS = 8;
/** One more than the blend's index, so that 0 means that it has not been worked out. */
const blends = new Uint8Array(256 * 256 * BLEND_STEPS);

function nearest(colour: number): number {
  let [best, bestDistance] = [0, Infinity];
  for (let index = 0; index < PALETTE.length; index++) {
    const candidate = PALETTE[index] as number;
    const red = (candidate >> 16) - (colour >> 16);
    const green = ((candidate >> 8) & 255) - ((colour >> 8) & 255);
    const blue = (candidate & 255) - (colour & 255);
    const distance = 3 * red * red + 4 * green * green + 2 * blue * blue;
    if (distance >= bestDistance) continue;
    best = index;
    bestDistance = distance;
  }
  return best;
}

/** The palette's nearest colour to `over` laid on `under` at an opacity from 0 to 1. */
export function blend(under: number, over: number, opacity: number): number {
  const step = Math.round(opacity * BLEND_STEPS);
  if (step <= 0) return under;
  if (step >= BLEND_STEPS) return over;
  const key = (under * 256 + over) * BLEND_STEPS + step;
  blends[key] ||= 1 + nearest(mixColours(itemAt(PALETTE, under), itemAt(PALETTE, over), step / BLEND_STEPS));
  return (blends[key] as number) - 1;
}
