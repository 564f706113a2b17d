import { cached, paintSprite, Surface } from '@retro/display';
import { shade } from './palette.ts';

const TILE = 16;
const LEVELS = 320;

const tile = cached((level: number) =>
  paintSprite({ width: TILE, height: TILE }, (x, y) =>
    shade('slate', level / LEVELS + (x === y || x + y === TILE ? 0.025 : 0), x, y),
  ),
);

/** A woven cloth under a lamp. It is laid in tiles, since shading each pixel would delay the first frame. */
export const backdrop: (width: number, height: number) => Surface = cached((width: number, height: number) => {
  const surface = new Surface(width, height);
  for (let y = 0; y < height; y += TILE) {
    for (let x = 0; x < width; x += TILE) {
      const [across, down] = [x / width - 0.4, y / height - 0.35];
      surface.draw(tile(Math.round(LEVELS * (0.33 - 0.36 * (across * across + down * down)))), x, y);
    }
  }
  return surface;
}, 2);
