import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hasRoom, type Wall } from './arena.ts';
import { pose } from './duel.testing.ts';
import { flight, muzzleOf } from './flight.ts';
import { MAPS } from './maps.ts';
import { randomMap } from './random-map.ts';

const BLOCK: Wall = [300, 200, 400, 300];

describe('a shell rebounds', () => {
  // biome-ignore format: a table
  test.each([
    ['straight back from a face', [BLOCK], pose(100, 250, 'E'), pose(295, 250, 'W')],
    ['mirrored from an upright face', [BLOCK], pose(245, 200, 'SE'), pose(295, 250, 'SW')],
    ['mirrored from a level face', [BLOCK], pose(400, 355, 'NW'), pose(350, 305, 'SW')],
    ['back from the tip of an outer corner', [BLOCK], pose(245, 145, 'SE'), pose(295, 195, 'NW')],
    ['from the side, just beside that tip', [BLOCK], pose(245, 145 + 1 / 256, 'SE'), pose(295, 195 + 1 / 256, 'SW')],
    ['from the top, just beside that tip', [BLOCK], pose(245 + 1 / 256, 145, 'SE'), pose(295 + 1 / 256, 195, 'NE')],
    ['back from an inner corner', [BLOCK, [200, 300, 400, 350]], pose(245, 245, 'SE'), pose(295, 295, 'NW')],
    ['back from walls that meet only at their corners', [BLOCK, [200, 300, 300, 400]], pose(245, 245, 'SE'), pose(295, 295, 'NW')],
    ['from a seam as from a face', [BLOCK, [300, 300, 400, 400]], pose(245, 245, 'SE'), pose(295, 295, 'SW')],
    ['from the middle of a seam', [BLOCK, [300, 300, 400, 400]], pose(245, 250, 'SE'), pose(295, 300, 'SW')],
    ['straight back from a seam', [BLOCK, [300, 300, 400, 400]], pose(100, 300, 'E'), pose(295, 300, 'W')],
    ['from the edge', [], pose(100, 55, 'NE'), pose(150, 5, 'SE')],
    ['back from a corner of the field', [], pose(55, 55, 'NW'), pose(5, 5, 'SE')],
    ['back from where a wall meets the edge', [[300, 0, 400, 100]], pose(245, 55, 'NE'), pose(295, 5, 'SW')],
    ['from a wall thinner than a tick’s flight', [[300, 0, 301, 600]], pose(100, 250, 'E'), pose(295, 250, 'W')],
  ])('%s', (_, walls, from, to) => {
    expect(flight(walls as Wall[], from, 1)[0]).toMatchObject({ to, ending: 'rebound' });
  });
});

test('a shell that only grazes a face or a corner flies on', () => {
  expect(flight([BLOCK], pose(100, 195, 'E'), 0)[0].to.x).toBe(795);
  expect(flight([BLOCK], pose(245, 245, 'NE'), 0)[0].to.y).toBe(5);
});

test.each(['E', 'SE'] as const)('a shell flies 400 px a second to the %s', (heading) => {
  const [{ to }] = flight([], pose(50, 50, heading), 0, 60);
  expect(Math.hypot(to.x - 50, to.y - 50)).toBeCloseTo(400, 0);
});

/** Written apart from the rules: the least distance from a shell's centre to any wall or edge. */
function clearance(walls, x, y) {
  const toWalls = walls.map(([left, top, right, bottom]) =>
    Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom)),
  );
  return Math.min(x, y, 800 - x, 600 - y, ...toWalls);
}

describe.each([...MAPS, randomMap(1), randomMap(2), randomMap(3)])('on $name', ({ walls }) => {
  // Multiples of 5 px run exactly into corners and seams.
  const coordinate = (size) =>
    fc.oneof(
      fc.integer({ min: 6, max: size / 5 - 6 }).map((steps) => 5 * steps),
      fc.integer({ min: 30_000, max: (size - 30) * 1000 }).map((thousandths) => thousandths / 1000),
    );
  const tanks = fc
    .record({ x: coordinate(800), y: coordinate(600), heading: fc.integer({ min: 0, max: 7 }) })
    .filter((tank) => hasRoom(walls, tank));

  test('no shell enters a wall, turns in the open or rebounds too often', () => {
    fc.assert(
      fc.property(tanks, fc.constantFrom(0, 1, 3, 5), (tank, rebounds) => {
        const muzzle = muzzleOf(walls, tank);
        const legs = muzzle.blocked ? [] : flight(walls, muzzle, rebounds);
        let least = Number.POSITIVE_INFINITY;
        for (const { from, to } of [{ from: tank, to: muzzle }, ...legs]) {
          const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 4) + 1;
          for (let step = 0; step <= steps; step++) {
            const share = step / steps;
            least = Math.min(
              least,
              clearance(walls, from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share),
            );
          }
        }
        expect(least).toBeGreaterThan(muzzle.blocked ? 4.99 : 5 - 1e-9);
        if (muzzle.blocked) return;
        expect(legs.map(({ ending }) => ending)).toEqual([...Array(rebounds).fill('rebound'), 'burst']);
        expect(Math.max(...legs.map(({ to }) => clearance(walls, to.x, to.y)))).toBeLessThan(5 * Math.SQRT2 + 1e-9);
      }),
      { numRuns: 150 },
    );
  });

  test('a flight is exactly the same tick by tick as in one sweep', () => {
    fc.assert(
      fc.property(tanks, (tank) => {
        const muzzle = muzzleOf(walls, tank);
        fc.pre(!muzzle.blocked);
        let [legs, left] = [flight(walls, muzzle, 5, 1), 5];
        while (legs.at(-1).ending !== 'burst') {
          left -= legs.length - 1;
          legs = flight(walls, legs.at(-1).to, left, 1);
        }
        expect(legs.at(-1).to).toEqual(flight(walls, muzzle, 5).at(-1).to);
      }),
      { numRuns: 40 },
    );
  });
});
