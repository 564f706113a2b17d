import { eased, lerp } from '@retro/core';

const SIDE = 128;

/** A hash of each place: drawing this many seeded numbers would hold up the first frame. */
const GRAIN = new Float32Array(SIDE * SIDE);
for (let place = 0; place < GRAIN.length; place++) {
  let hash = Math.imul(place + 1, 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  GRAIN[place] = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35) / 2 ** 32;
}

/** From -0.5 to 0.5, unrelated from one whole place to the next. */
export function grain(x: number, y: number): number {
  return GRAIN[(y & (SIDE - 1)) * SIDE + (x & (SIDE - 1))] as number;
}

/** From -0.5 to 0.5, changing smoothly over about one unit. */
export function swell(x: number, y: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = eased(x - left);
  return lerp(
    lerp(grain(left, top), grain(left + 1, top), across),
    lerp(grain(left, top + 1), grain(left + 1, top + 1), across),
    eased(y - top),
  );
}
