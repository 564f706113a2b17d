import { checked, InputError } from '@retro/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linkedDeal, linkSchema, queryOf } from './link.ts';
import { DEFAULT_COLOURS } from './rules/colours.ts';
import { dealSchema } from './rules/deal.ts';
import { dealOf, pose } from './rules/duel.testing.ts';
import { MAPS } from './rules/maps.ts';
import { randomMap } from './rules/random-map.ts';

const dealAt = (query) =>
  linkedDeal(checked(linkSchema, Object.fromEntries(new URLSearchParams(query))), DEFAULT_COLOURS, 1);
const OWN_MAP = 'walls=350,200,450,400;0,280,150,320&starts=60,60,SE;740,540,NW&terrain=snow';

test.each([
  ['map=1&difficulty=normal&players=2', {}],
  ['map=3', { arena: MAPS[2] }],
  ['map=%20２&difficulty=Expert%20&utm_source=x', { arena: MAPS[1], difficulty: 'expert' }],
  ['players=1', { opponent: 'recruit' }],
  ['level=ace&wins=5', { opponent: 'ace', firstTo: 5 }],
  ['seed=9', { arena: randomMap(9), seed: 9 }],
])('?%s', (query, changes) => {
  expect(dealAt(query)).toEqual(dealOf(changes));
});

test('an address that names no duel gives none', () => {
  expect(['', 'utm_source=x'].map(dealAt)).toEqual([undefined, undefined]);
});

test('a link can hold a map, with or without stray spaces', () => {
  const { arena } = dealAt(OWN_MAP);
  expect(arena).toMatchObject({
    terrain: 'snow',
    walls: [
      [350, 200, 450, 400],
      [0, 280, 150, 320],
    ],
    starts: [pose(60, 60, 'SE'), pose(740, 540, 'NW')],
  });
  expect(dealAt(OWN_MAP.replaceAll(',', ', ').replace('&starts', '; &starts').toLowerCase()).arena).toEqual(arena);
});

test.each([
  'map=8&difficulty=hard&players=2&wins=3',
  'map=random&seed=77&difficulty=easy&players=1&level=veteran',
  `${OWN_MAP}&difficulty=normal&players=2`,
])('the link to ?%s is itself', (query) => {
  expect(queryOf(dealAt(query))).toBe(query);
});

test.each([
  ['map=9', 'map: must be from 1 to 8, or random'],
  ['difficulty=brutal', 'difficulty: must be one of easy, normal, hard, expert'],
  ['players=3', 'players: must be one of 1, 2'],
  ['seed=-1', 'seed: must be a whole number'],
  ['walls=1,2,3,4', 'starts: is missing'],
  ['walls=1,2,3&starts=60,60,N;700,60,N', 'walls.0'],
  ['walls=&starts=60,60,up;700,60,N', 'a start is x,y and one of N'],
  ['walls=&starts=60,60,N', 'a map has two starts'],
  ['walls=0,0,800,600&starts=60,60,N;700,60,N', 'starts too near'],
])('?%s is refused', (query, reason) => {
  expect(() => dealAt(query)).toThrow(reason);
});

test('a mangled link gives a playable deal or a clear refusal', () => {
  const sound = `${OWN_MAP}&map=2&seed=5&level=ace&wins=3`;
  fc.assert(
    fc.property(fc.nat(sound.length), fc.nat(6), fc.string({ maxLength: 4 }), (place, cut, added) => {
      let deal: unknown;
      try {
        deal = dealAt(sound.slice(0, place) + added + sound.slice(place + cut));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        return;
      }
      expect(checked(dealSchema, deal)).toEqual(deal);
    }),
    { numRuns: 500 },
  );
});
