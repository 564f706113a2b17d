import { clamp, itemAt, range } from '@retro/core';
import { cyclePalette, mixColours, nearestColour, type Palette, VGA_PALETTE } from '@retro/display';
import { forBoth, type Pair, PLAYERS, TERRAINS, type Terrain } from '../rules/arena.ts';
import { type Colours, PARTS, type Part } from '../rules/colours.ts';

/** Palette indices, from dark to light. */
export type Ramp = readonly number[];

/** The colours of text and panels. They mean the same in the paint shop, where all else is the VGA's own. */
export const INK = {
  black: 0x00,
  night: 0xf8,
  dusk: 0xf9,
  navy: 0xdf,
  slate: 0x97,
  steel: 0xaf,
  grey: 0x1a,
  silver: 0x1d,
  white: 0x0f,
  brown: 0x72,
  orange: 0x2a,
  gold: 0x2b,
  cream: 0x0e,
  green: 0x0a,
  red: 0x28,
} as const;

const INK_PALETTE: Palette = VGA_PALETTE.with(INK.night, 0x0e1220).with(INK.dusk, 0x171d33);
const base = [...INK_PALETTE];
const unclaimed = range(0xf8).filter((index) => index >= 0x30 && !Object.values<number>(INK).includes(index));

/** Gives `count` indices to a gradient through the stops. */
function claim(count: number, ...stops: number[]): Ramp {
  return unclaimed.splice(0, count).map((index, step) => {
    const place = (step / (count - 1)) * (stops.length - 1);
    base[index] = mixColours(itemAt(stops, Math.floor(place)), itemAt(stops, Math.ceil(place)), place % 1);
    return index;
  });
}

/** Claimed first, since colours that cycle must be neighbours. */
export const GLEAM = claim(16, 0xffb400, 0xffc81e, 0xfff8c8, 0xffc81e, 0xffb400, 0xf59a00, 0xf08c00, 0xffac00);
export const FIRE = claim(7, 0x6e1408, 0xd2320a, 0xff8c14, 0xffdc46, 0xffffe6);
export const SMOKE: Ramp = [0x11, 0x12, 0x13, 0x15, 0x17, 0x19, 0x1b];
export const TRACER = claim(4, 0x0c4a18, 0x28b93c, 0x55ff55, 0xe6ffdc);

export interface TerrainRamps {
  readonly ground: Ramp;
  readonly wall: Ramp;
  readonly accent: Ramp;
}

function terrain(ground: number[], wall: number[], accent: number[]): TerrainRamps {
  return { ground: claim(10, ...ground), wall: claim(7, ...wall), accent: claim(3, ...accent) };
}

export const TERRAIN_RAMPS: Readonly<Record<Terrain, TerrainRamps>> = {
  dirt: terrain([0x2c1809, 0x59341a, 0x7d502a, 0x9f7340], [0x181b28, 0x515971, 0xb4bed2], [0x3e4a1a, 0x8c9440]),
  meadow: terrain([0x122612, 0x2a4a20, 0x42682c, 0x688c3c], [0x2a1412, 0x964a32, 0xdca07a], [0xb4a03c, 0xf5f0dc]),
  desert: terrain([0x6b4526, 0xa67844, 0xcda462, 0xe9cc8c], [0x3c1e1c, 0xa85f3e, 0xf0c08c], [0x3c5a2c, 0x82a050]),
  foundry: terrain([0x10161c, 0x28343e, 0x40505a, 0x647882], [0x1c1608, 0xb98c14, 0xffe882], [0x4a2c1c, 0x8c5430]),
  snow: terrain([0x5f78a0, 0x9cb2d0, 0xcad9ea, 0xf4f9ff], [0x101c34, 0x3c6490, 0xb4e0f5], [0x1e3c32, 0x4b7d5a]),
  moon: terrain([0x16141f, 0x363346, 0x555268, 0x807d94], [0x1c2630, 0x8298a5, 0xf0faff], [0x0a6e82, 0x6ef5ff]),
};

/** The step of a ground ramp for level, lit ground, and how many lower it is in shade. */
export const GROUND_TONE = 6;
export const SHADOW_DEPTH = 3;

export function shadowOn(terrain: Terrain): number {
  return shade(TERRAIN_RAMPS[terrain].ground, GROUND_TONE - SHADOW_DEPTH);
}

/** Steps from the chosen colour towards shadow (below zero) and light. */
const PAINT_SHADES = [-0.74, -0.52, -0.27, 0, 0.27, 0.6];
export const TRUE_SHADE = PAINT_SHADES.indexOf(0);

export const PAINT_RAMPS: Pair<Readonly<Record<Part, Ramp>>> = forBoth(() => {
  const ramp = (): Ramp => claim(PAINT_SHADES.length, 0);
  return { body: ramp(), gun: ramp(), tracks: ramp() };
});

export function shade(ramp: Ramp, step: number): number {
  return ramp[clamp(Math.round(step), 0, ramp.length - 1)] as number;
}

/** Each tank's six shades of each part are mixed from the VGA colour that its player chose. */
export function paletteFor(colours: Colours): Palette {
  const palette = [...base];
  for (const player of PLAYERS) {
    for (const part of PARTS) {
      const chosen = itemAt(VGA_PALETTE, colours[player][part]);
      PAINT_SHADES.forEach((amount, step) => {
        palette[shade(PAINT_RAMPS[player][part], step)] = mixColours(
          chosen,
          amount < 0 ? 0x080814 : 0xffffff,
          Math.abs(amount),
        );
      });
    }
  }
  return palette;
}

export function gleaming(palette: Palette, steps: number): Palette {
  return cyclePalette(palette, shade(GLEAM, 0), GLEAM.length, steps);
}

/** Drains the scenery of colour, so that a replay is never taken for play. */
export function drained(palette: Palette): Palette {
  const scenery = new Set(TERRAINS.flatMap((name) => Object.values(TERRAIN_RAMPS[name]).flat()));
  return palette.map((colour, index) => {
    const brightness = (0.3 * (colour >> 16) + 0.6 * ((colour >> 8) & 255) + 0.1 * (colour & 255)) / 255;
    return scenery.has(index) ? mixColours(colour, mixColours(0x060a14, 0xa0b4dc, brightness), 0.75) : colour;
  });
}

/** Indices whose VGA colour is also found at a lower one. */
const SPARES = [0x10, 0xfa, 0xfb, 0xfc, 0xfd, 0xfe];

/** The paint shop shows every VGA colour, which leaves room for the bodies' shades; the rest take the nearest. */
export function paintShopPalette(colours: Colours): { palette: Palette; swaps: Record<number, number> } {
  const exact = paletteFor(colours);
  const palette = [...INK_PALETTE];
  const bodyShades = PLAYERS.flatMap((player) => [1, 2, 4].map((step) => shade(PAINT_RAMPS[player].body, step)));
  for (const [place, spare] of SPARES.entries()) palette[spare] = itemAt(exact, itemAt(bodyShades, place));
  const painted = PAINT_RAMPS.flatMap((ramps) => Object.values(ramps).flat());
  const swaps = Object.fromEntries(painted.map((index) => [index, nearestColour(palette, itemAt(exact, index))]));
  return { palette, swaps };
}

/** The index that shows a VGA colour in the paint shop. */
export function swatchOf(colour: number): number {
  return VGA_PALETTE.indexOf(itemAt(VGA_PALETTE, colour));
}
