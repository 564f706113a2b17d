import { itemAt, range } from '@retro/core';
import { cached, fadePalette, mixColours, type Palette, vgaColour } from '@retro/display';
import { FIXED_COLOURS, RAMP_LENGTHS, RAMP_NAMES, type RampName } from './colours.ts';

/** A minute of flight. */
const TICKS_A_DAY = 4200;
/** A new palette redraws all the scenery, so it changes only this often. */
const TICKS_A_SHADE = 12;

/** The colours through which each ramp runs. */
type Light = Readonly<Record<RampName, readonly number[]>>;

const NOON_SKY = [0x2468d8, 0x489cf0, 0x8cd0f8, 0xdcf4f8];
const NOON: Light = {
  sky: NOON_SKY,
  star: NOON_SKY,
  sun: [0xb4e0f4, 0xfff0a0, 0xfffff0],
  cloud: [0x9cc4f0, 0xd4e8fc, 0xffffff],
  peak: [0x6c98d4, 0x88b4e4, 0xb4d8f4, 0xf8fcff],
  cliff: [0x48688c, 0x98acb8],
  meadow: [0x246868, 0x449c74, 0x8cd07c],
  paint: [0xc85058, 0xb4c4dc, 0xf8f8f0],
  lamp: [0x486080, 0x38445c],
  sea: [0x081c4c, 0x104890, 0x2484c8, 0x60c4e8, 0xf0ffff],
  stone: [0x381c28, 0x885040, 0xd09860, 0xfce4a4],
  moss: [0x206830, 0x48a838, 0xa8e050],
  copper: [0x301020, 0x8c3428, 0xdc7838, 0xffecb0],
};

const SUNSET_SKY = [0x302470, 0x8c3c90, 0xf06870, 0xffc868];
const SUNSET: Light = {
  sky: SUNSET_SKY,
  star: SUNSET_SKY,
  sun: [0xffa868, 0xffd860, 0xfff8c8],
  cloud: [0x884890, 0xe87888, 0xffc898],
  peak: [0x684088, 0x905090, 0xd87c90, 0xffc8a8],
  cliff: [0x382858, 0x905870],
  meadow: [0x242848, 0x48485c, 0x98785c],
  paint: [0x982850, 0xa87898, 0xffc8b0],
  lamp: [0xd88858, 0xffd070],
  sea: [0x140c38, 0x38246c, 0x84408c, 0xe88084, 0xffe8b8],
  stone: [0x240c24, 0x6c3040, 0xc07050, 0xffc080],
  moss: [0x203830, 0x587030, 0xc0b048],
  copper: [0x240820, 0x782430, 0xd45c34, 0xffd890],
};

const NIGHT: Light = {
  sky: [0x04041c, 0x0c1440, 0x182c68, 0x30508c],
  star: [0xffffff, 0xd0dcff, 0x6080b8],
  sun: [0x30508c, 0xc06858, 0xe09060],
  cloud: [0x182450, 0x2c4074, 0x50689c],
  peak: [0x142050, 0x203468, 0x34508c, 0x7894c8],
  cliff: [0x0c1430, 0x2c3c64],
  meadow: [0x08142c, 0x102c44, 0x245060],
  paint: [0x482850, 0x48588c, 0x8c9cc8],
  lamp: [0xe8b858, 0xfff098],
  sea: [0x020414, 0x081438, 0x142c64, 0x34589c, 0xa8c8f0],
  stone: [0x0c0820, 0x383460, 0x74709c, 0xc0c4e4],
  moss: [0x103840, 0x24706c, 0x60b898],
  copper: [0x100820, 0x4c2c50, 0x986078, 0xe8d4e4],
};

const DAWN_SKY = [0x384c9c, 0x8080c8, 0xe8a8c0, 0xffe8b8];
const DAWN: Light = {
  ...SUNSET,
  sky: DAWN_SKY,
  star: DAWN_SKY,
  sun: [0xffd0b0, 0xffe890, 0xfffff0],
  cloud: [0x9088c4, 0xe8b8d0, 0xfff0dc],
  peak: [0x6868ac, 0x8c84c0, 0xd0acd0, 0xfff0e0],
  meadow: [0x284060, 0x447078, 0x98b088],
  sea: [0x0c1444, 0x283c84, 0x606cb4, 0xc8a8d0, 0xfff4e0],
};

function along(stops: readonly number[], share: number): number {
  const place = share * (stops.length - 1);
  return mixColours(itemAt(stops, Math.floor(place)), itemAt(stops, Math.ceil(place)), place % 1);
}

function paletteOf(light: Light): Palette {
  const ramps = RAMP_NAMES.flatMap((name) =>
    range(RAMP_LENGTHS[name]).map((step) => along(light[name], step / (RAMP_LENGTHS[name] - 1))),
  );
  return [...FIXED_COLOURS, ...ramps];
}

/** The light at each tenth of a day, from the start of a run. */
const HOURS = [NOON, NOON, NOON, SUNSET, SUNSET, NIGHT, NIGHT, NIGHT, DAWN, NOON];
const PALETTES = HOURS.map(paletteOf);
const TICKS_AN_HOUR = TICKS_A_DAY / HOURS.length;

function at<Item>(byHour: readonly Item[], hour: number): Item {
  return itemAt(byHour, hour % byHour.length);
}

const paletteOfShade = cached(
  (hour: number, share: number): Palette =>
    fadePalette(at(PALETTES, hour), at(PALETTES, hour + 1), share).map((colour) =>
      vgaColour(colour >> 18, (colour >> 10) & 63, (colour >> 2) & 63),
    ),
  4,
);

export function paletteAt(time: number): Palette {
  const hour = Math.floor(time / TICKS_AN_HOUR);
  const steady = at(HOURS, hour) === at(HOURS, hour + 1);
  const ticks = time % TICKS_AN_HOUR;
  return paletteOfShade(hour, steady ? 0 : (Math.floor(ticks / TICKS_A_SHADE) * TICKS_A_SHADE) / TICKS_AN_HOUR);
}

/** From 0 to 1. The sun sets at about 0.42 and rises at about 0.76. */
export function timeOfDay(time: number): number {
  return (time / TICKS_A_DAY) % 1;
}
