import { range } from '@retro/core';
import sheets from '../../assets/sheets.json' with { type: 'json' };

/** The sprites' colours come first in the palette, and are the same at every hour. */
export const FIXED_COLOURS: readonly number[] = sheets.palette.map((text) => Number.parseInt(text.slice(1), 16));

/** Their indices. */
export const INK = {
  black: 0,
  navy: 1,
  slate: 2,
  steel: 3,
  grey: 4,
  pale: 5,
  white: 6,
  cream: 7,
  yellow: 8,
  amber: 9,
  orange: 10,
  red: 11,
  wine: 12,
  ice: 16,
  aqua: 17,
  teal: 18,
} as const;

/** The scenery's colours follow, in ramps from dark to light, which the hour tints. */
export const RAMP_LENGTHS = {
  /** From the top down to the horizon. `star` is the same until night falls. */
  sky: 20,
  star: 20,
  sun: 3,
  cloud: 4,
  peak: 6,
  cliff: 4,
  meadow: 4,
  paint: 3,
  lamp: 2,
  sea: 12,
  stone: 6,
  moss: 3,
  copper: 7,
} as const;

export type RampName = keyof typeof RAMP_LENGTHS;
export const RAMP_NAMES = Object.keys(RAMP_LENGTHS) as RampName[];

/** The palette indices of a ramp. */
export function ramp(name: RampName): number[] {
  const first = RAMP_NAMES.slice(0, RAMP_NAMES.indexOf(name)).reduce(
    (index, earlier) => index + RAMP_LENGTHS[earlier],
    FIXED_COLOURS.length,
  );
  return range(RAMP_LENGTHS[name]).map((step) => first + step);
}

/** A ramp as a function of the step, which is rounded and kept within the ramp. */
export function shades(name: RampName): (step: number) => number {
  const indices = ramp(name);
  return (step) => indices[Math.max(0, Math.min(Math.round(step), indices.length - 1))] as number;
}
