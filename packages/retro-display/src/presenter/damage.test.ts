import { contains, range, rect } from '@retro/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flatten } from '../frame.ts';
import { Surface } from '../surface.ts';
import { damageBetween } from './damage.ts';

const surfaces = range(3).map((colour) => new Surface(3 + colour, 6 - colour, colour + 1));
const place = fc.integer({ min: -2, max: 2 }).map((step) => 4 * step + 6);
const sprites = fc.array(fc.record({ surface: fc.constantFrom(...surfaces), x: place, y: place }), { maxLength: 5 });
const redrawnAt = (part) => ({ redrawnPartOf: () => part });
const pixelsOf = (list) => flatten({ background: new Surface(16, 16, 0), sprites: list }).pixels;

test('every pixel that changes lies in the damage', () => {
  fc.assert(
    fc.property(sprites, sprites, sprites, sprites, (under, old, now, over) => {
      const [before, after] = [old, now].map((middle) => [...under, ...middle, ...over]);
      const damage = damageBetween(before, after, redrawnAt(), rect(0, 0, 40, 40));
      const [first, second] = [pixelsOf(before), pixelsOf(after)];
      for (const at of range(256).filter((offset) => first[offset] !== second[offset]))
        expect(contains(damage, { x: at % 16, y: at >> 4 })).toBe(true);
    }),
  );
});

test('a sprite that stays is damaged only where it was redrawn', () => {
  const still = [{ surface: surfaces[0], x: 10, y: 20 }];
  expect(damageBetween(still, still, redrawnAt(), rect(10, 20, 4, 4))).toEqual(rect(0, 0, 0, 0));
  expect(damageBetween(still, still, redrawnAt(rect(1, 2, 1, 1)), rect(10, 20, 4, 4))).toEqual(rect(11, 22, 1, 1));
  expect(damageBetween(still, still, redrawnAt(rect(0, 0, 3, 5)), rect(10, 20, 4, 4))).toBeUndefined();
});
