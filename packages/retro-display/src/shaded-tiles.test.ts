import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shadedTiles } from './shaded-tiles.ts';
import { paintSprite } from './sprites.ts';

const size = (max) => fc.record({ width: fc.integer({ min: 1, max }), height: fc.integer({ min: 1, max }) });

test('every pixel has the colour of its place in its tile, also where the edge cuts a tile', () => {
  const levelAt = (x, y) => (x + 3 * y) % 7;
  const colourAt = (level, x, y) => 30 * level + 5 * y + x;
  fc.assert(
    fc.property(size(20), size(5), (whole, tile) => {
      const expected = paintSprite(whole, (x, y) => {
        const [across, down] = [x % tile.width, y % tile.height];
        return colourAt(levelAt(x - across, y - down), across, down);
      });
      expect(shadedTiles(whole, { tile, levelAt, colourAt }).pixels).toEqual(expected.pixels);
    }),
  );
});
