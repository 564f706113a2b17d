import { range, type Size } from '@retro/core';
import { cached } from './cached.ts';
import { paintSprite } from './sprites.ts';
import { Surface } from './surface.ts';

export interface Shading {
  readonly tile: Size;
  /** A whole number for the tile with this top left corner. */
  levelAt(x: number, y: number): number;
  /** `x` and `y` are within the tile. */
  colourAt(level: number, x: number, y: number): number;
}

/** A softly shaded background, laid in tiles of one level each: shading every pixel would delay the first frame. */
export function shadedTiles({ width, height }: Size, { tile, levelAt, colourAt }: Shading): Surface {
  const surface = new Surface(width, height);
  const rowsOf = cached((level: number): Uint8Array[] => {
    const { pixels } = paintSprite(tile, (x, y) => colourAt(level, x, y));
    return range(tile.height).map((row) => pixels.subarray(row * tile.width, (row + 1) * tile.width));
  });
  const columns = range(Math.ceil(width / tile.width));
  const line = new Uint8Array(columns.length * tile.width);
  const visible = line.subarray(0, width);
  for (let top = 0; top < height; top += tile.height) {
    const band = columns.map((column) => rowsOf(levelAt(column * tile.width, top)));
    for (let row = 0; row < Math.min(tile.height, height - top); row++) {
      for (let column = 0; column < band.length; column++)
        line.set(band[column]?.[row] as Uint8Array, column * tile.width);
      surface.pixels.set(visible, (top + row) * width);
    }
  }
  return surface;
}
