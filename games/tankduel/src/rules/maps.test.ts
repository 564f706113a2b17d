import { checked } from '@retro/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arenaSchema } from './arena.ts';
import { flight, HIT_RADIUS, nearestPass } from './flight.ts';
import { FloorPlan } from './floor-plan.ts';
import { HEADINGS } from './headings.ts';
import { MAPS } from './maps.ts';
import { randomMap } from './random-map.ts';

function expectPlayable(arena) {
  const { walls, starts } = checked(arenaSchema, arena);
  expect(new FloorPlan(walls).isConnected(starts[0])).toBe(true);
  const directShots = HEADINGS.flatMap((heading) => flight(walls, { ...starts[0], heading }, 0));
  expect(directShots.filter(({ from, to }) => nearestPass(from, to, starts[1]) <= HIT_RADIUS)).toEqual([]);
}

function expectSymmetric({ walls, starts: [first, second] }) {
  const sorted = (list) => list.map(String).sort().join(' ');
  const mirrored = walls.map(([left, top, right, bottom]) => [800 - right, top, 800 - left, bottom]);
  const turned = mirrored.map(([left, top, right, bottom]) => [left, 600 - bottom, right, 600 - top]);
  expect(first.x + second.x).toBe(800);
  expect([first.y === second.y && sorted(mirrored), first.y + second.y === 600 && sorted(turned)]).toContain(
    sorted(walls),
  );
}

test.each(MAPS)('$name is connected, with no free shot at the start', expectPlayable);

test.each(MAPS.slice(4))('$name is the same for both players', expectSymmetric);

test('a random map is symmetric and connected, with no free shot at the start', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const arena = randomMap(seed);
      expectPlayable(arena);
      expectSymmetric(arena);
      expect(arena.walls.length).toBeGreaterThanOrEqual(5);
    }),
    { numRuns: Number(process.env.GAMES ?? 100) },
  );
});

test('a field that a wall divides is not connected, even through a slit', () => {
  const divided = (gap) =>
    new FloorPlan([
      [400, 0, 410, 300],
      [400, 300 + gap, 410, 600],
    ]).isConnected({ x: 60, y: 60 });
  expect([0, 39, 40].map(divided)).toEqual([false, false, true]);
});

test('a seed keeps its map, since links name maps by their seeds', () => {
  expect([7, 123456].map((seed) => randomMap(seed).walls.join(' '))).toMatchInlineSnapshot(`
    [
      "380,420,420,600 510,370,540,480 260,370,290,480 750,370,800,420 0,370,50,420 500,80,530,220 270,80,300,220 470,180,650,210 150,180,330,210",
      "380,370,420,470 580,130,700,160 100,130,220,160 550,130,580,280 220,130,250,280 620,0,670,50 130,0,180,50 660,230,800,260 0,230,140,260",
    ]
  `);
});
