import { cached, type Surface, shadedTiles } from '@retro/display';
import { shade } from './palette.ts';

const TILE = 16;
const LEVELS = 320;

/** A woven cloth under a lamp. */
export const backdrop: (width: number, height: number) => Surface = cached(
  (width: number, height: number) =>
    shadedTiles(
      { width, height },
      {
        tile: { width: TILE, height: TILE },
        levelAt: (x, y) => Math.round(LEVELS * (0.33 - 0.36 * ((x / width - 0.4) ** 2 + (y / height - 0.35) ** 2))),
        colourAt: (level, x, y) => shade('slate', level / LEVELS + (x === y || x + y === TILE ? 0.025 : 0), x, y),
      },
    ),
  2,
);
