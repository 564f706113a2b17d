import { itemAt, range, rect, wrap } from '@retro/core';
import { cached, dither, paintSprite, type Sprite, type Surface, spriteSheet, TRANSPARENT } from '@retro/display';
import { SKY_HEIGHT } from '../rules/flight.ts';
import { INK, ramp, shades } from './colours.ts';
import { type Stage, WATERLINE } from './stage.ts';
import { speckle, tiled, wave } from './strips.ts';

const STRIP_WIDTH = 384;
const sea = shades('sea');
const meadow = shades('meadow');

/** How far below its top a row of pointed waves begins. */
function trough(x: number, wavelength: number, depth: number): number {
  return Math.round(depth * Math.abs(Math.sin((Math.PI * x) / wavelength)) + 0.7 + 0.7 * wave(x, STRIP_WIDTH, 5));
}

const swell = paintSprite({ width: STRIP_WIDTH, height: 16 }, (x, y) => {
  const depth = y - trough(x, 24, 2.5);
  return depth < 0 ? TRANSPARENT : depth === 0 ? sea(9) : dither([sea(7), sea(6), sea(5)], depth / 8, x, y);
});

const DEPTHS = ramp('sea').slice(0, 6).reverse();

function drawSeabed(strip: Surface): void {
  const bedAt = (x: number): number => strip.height - 12 + 4 * wave(x, STRIP_WIDTH, 3) + 2 * wave(x, STRIP_WIDTH, 11);
  for (const plant of range(22)) {
    const root = Math.floor(8 + (STRIP_WIDTH - 16) * speckle(plant, 3));
    const length = (0.12 + 0.3 * speckle(plant, 4)) * strip.height;
    for (let up = -3; up < length; up++) {
      const x = Math.round(root + 2 * Math.sin(up / 4 + plant));
      for (const across of range(up % 5 < 3 && up < length - 3 ? 3 : 2)) {
        strip.set(x + across, Math.round(bedAt(root) - up), plant % 2 ? meadow(across === 0 ? 1 : 0) : sea(3));
      }
    }
  }
  strip.paint(
    (x, y) => (y < bedAt(x) ? TRANSPARENT : sea(y < bedAt(x) + 1 ? 4 : speckle(x >> 1, y) > 0.9 ? 3 : 2)),
    rect(0, strip.height - 18, STRIP_WIDTH, 18),
  );
}

/** The nearest waves, and on a tall screen the water under them. */
const surf = cached((height: number): Surface => {
  const troughs = range(STRIP_WIDTH).map((x) => trough(x, 32, 3.5));
  const sunbeams = range(STRIP_WIDTH).map((x) => Math.max(0, wave(x, STRIP_WIDTH, 7) + wave(x, STRIP_WIDTH, 3) - 0.5));
  const strip = paintSprite({ width: STRIP_WIDTH, height }, (x, y) => {
    const depth = y - itemAt(troughs, x);
    if (depth < 0) return TRANSPARENT;
    if (depth < 3) return sea(depth === 0 || (depth === 1 && speckle(x >> 1, 0) > 0.5) ? 11 : 9 - depth);
    const sunbeam = itemAt(sunbeams, (x + (y >> 1)) % STRIP_WIDTH);
    return dither(DEPTHS, y / 150 + 0.1 - 0.14 * sunbeam, x, y);
  });
  if (height > 50) drawSeabed(strip);
  return strip;
}, 2);

const FISH = spriteSheet({
  frame: { width: 11, height: 5 },
  colours: { a: INK.aqua, t: INK.teal, e: INK.black, i: INK.ice },
  rows: ['..tttt...tt', '.aeaaaat.t.', 'aaaaaaaatt.', '.iiiiiat.t.', '..iiii...tt'],
});

export function farSeaSprites({ width }: Stage, time: number, scrolled: number): Sprite[] {
  return tiled(swell, WATERLINE - 8 + Math.sin(time / 31), scrolled * 0.55, width);
}

export function nearSeaSprites({ width, height }: Stage, time: number, scrolled: number): Sprite[] {
  const depth = height - SKY_HEIGHT;
  const shoal = range(depth > 60 ? 5 : 0).flatMap((fish) =>
    FISH.map((surface) => ({
      surface,
      x: wrap(600 * speckle(fish, 8) - scrolled * (1.1 + fish / 14), 420) - 12,
      y: SKY_HEIGHT + 12 + ((depth - 44) * fish) / 5 + 2 * Math.sin(time / 17 + fish),
    })),
  );
  return [...tiled(surf(height - WATERLINE + 2), WATERLINE - 1 + Math.sin(time / 23), scrolled, width), ...shoal];
}
