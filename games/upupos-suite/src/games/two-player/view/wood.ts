import { lerp, Random, type Rect, range } from '@retro/core';
import { cached, type Surface } from '@retro/display';
import { type Hue, shade } from '../../shared/view/palette.ts';

const LENGTH = 1024;
const random = new Random('grain');
const KNOTS = range(LENGTH).map(() => random.fraction() - 0.5);

function noise(place: number): number {
  const whole = Math.floor(place);
  return lerp(KNOTS[whole % LENGTH] as number, KNOTS[(whole + 1) % LENGTH] as number, place - whole);
}

const STREAKS = range(LENGTH).map((at) => noise(at / 2.3) + noise(300 + at / 11) + 0.7 * noise(600 + at / 60));

const BENDS = Uint8Array.from(range(LENGTH), (at) => 40 + 7 * Math.sin(at / 95) + 3 * Math.sin(at / 37));

/** By streak × 16 + the place in the dither's square of 4×4, so that a whole board is painted by look-up. */
const streakColours = cached((hue: Hue, lightness: number) => {
  const colours = new Uint8Array(16 * LENGTH);
  for (let at = 0; at < LENGTH; at++) {
    const streak = STREAKS[at] as number;
    for (let place = 0; place < 16; place++) {
      colours[16 * at + place] = shade(hue, lightness + 0.033 * streak, place & 3, place >> 2);
    }
  }
  return colours;
});

export interface Plank {
  readonly hue: Hue;
  readonly lightness: number;
  readonly grain: 'down' | 'across';
  /** Where in the tree it was cut: any whole number from 0. */
  readonly cut: number;
}

function paintRow(surface: Surface, { x: left, width }: Rect, y: number, colours: Uint8Array, plank: Plank): void {
  const { pixels } = surface;
  const { cut } = plank;
  const down = plank.grain === 'down';
  const row = y * surface.width;
  for (let x = left; x < left + width; x++) {
    const across = (down ? x : y) + cut;
    const streak = across + (BENDS[((down ? y : x) + (across >> 1)) & (LENGTH - 1)] as number);
    pixels[row + x] = colours[16 * (streak & (LENGTH - 1)) + 4 * (y & 3) + (x & 3)] as number;
  }
}

/** The area must lie on the surface. */
export function paintPlank(surface: Surface, area: Rect, plank: Plank): void {
  const colours = streakColours(plank.hue, plank.lightness);
  for (let y = area.y; y < area.y + area.height; y++) paintRow(surface, area, y, colours, plank);
  surface.markDirty(area);
}
