import { wrap } from '@retro/core';
import type { Sprite, Surface } from '@retro/display';

/** A strip of scenery that repeats, scrolled by a distance, across a width. */
export function tiled(surface: Surface, y: number, scrolled: number, width: number): Sprite[] {
  const sprites: Sprite[] = [];
  for (let x = -wrap(scrolled, surface.width); x < width; x += surface.width) sprites.push({ surface, x, y });
  return sprites;
}

/** A sine wave that fits a strip a whole number of times, so that the strip has no seam. */
export function wave(x: number, stripWidth: number, times: number): number {
  return Math.sin((2 * Math.PI * times * x) / stripWidth + times);
}

/** A number from 0 to 1 that looks random, and is always the same for a place. */
export function speckle(x: number, y: number): number {
  const mixed = Math.imul(Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 7, 0x165667b1), 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
}
