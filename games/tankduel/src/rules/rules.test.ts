import { checked, Match, Random } from '@retro/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hasRoom } from './arena.ts';
import { DIFFICULTIES, REBOUNDS } from './deal.ts';
import { buttonMasher, dealOf, fight, hold, pose } from './duel.testing.ts';
import { isSolid } from './flight.ts';
import { distance } from './headings.ts';
import { MAPS } from './maps.ts';
import { randomMap } from './random-map.ts';
import { rules, verdict } from './rules.ts';
import { AFTERMATH, COUNTDOWN, isFinished } from './state.ts';
import { BUTTON } from './tank.ts';

const { forward, back, left, right, fire } = BUTTON;
const FAR = pose(760, 40, 'N');

describe('driving', () => {
  test.each([
    ['E', forward],
    ['SE', forward],
    ['NW', back],
  ] as const)('a tank that faces %s covers 125 px a second', (heading, button) => {
    const { tanks } = hold(fight([pose(200, 200, heading), FAR]), 60, button);
    expect(distance(tanks[0], { x: 200, y: 200 })).toBeCloseTo(125, 0);
    expect(tanks[0].x).toBeGreaterThan(200);
  });

  test('it stops 20 px from a wall and 30 px from the edge', () => {
    const start = fight([pose(200, 200, 'E'), pose(700, 500, 'S')], [[300, 0, 350, 600]]);
    expect(hold(start, 90, forward, forward).tanks).toMatchObject([{ x: 280 }, { y: 570 }]);
  });

  test('it slides along a wall, over a seam', () => {
    const start = fight(
      [pose(280, 200, 'SE'), FAR],
      [
        [300, 0, 350, 250],
        [300, 250, 350, 600],
      ],
    );
    const [tank] = hold(start, 60, forward).tanks;
    expect(tank.x).toBeCloseTo(280);
    expect(Math.abs(tank.y - 200 - 125 * Math.SQRT1_2)).toBeLessThan(1);
  });

  test('it slips round a corner that it clips', () => {
    expect(hold(fight([pose(200, 188, 'E'), FAR], [[300, 200, 400, 300]]), 120, forward).tanks[0].x).toBeGreaterThan(
      420,
    );
  });

  test('tanks block each other, and neither shoves', () => {
    const start = fight([pose(200, 200, 'E'), pose(400, 200, 'W')]);
    expect(hold(start, 120, forward).tanks).toMatchObject([{ x: 356 }, { x: 400 }]);
    expect(hold(start, 120, forward, forward).tanks).toMatchObject([{ x: 278 }, { x: 322 }]);
  });

  test('a tap is one turn, even a slow one, and a held button repeats', () => {
    const start = fight([pose(200, 200, 'N'), FAR]);
    expect([1, 15, 16, 24, 25].map((ticks) => hold(start, ticks, right).tanks[0].heading)).toEqual([1, 1, 2, 2, 3]);
    expect(hold(hold(hold(start, 1, left), 1), 1, left).tanks[0].heading).toBe(6);
  });

  test('opposite buttons cancel', () => {
    const start = fight([pose(200, 200, 'N'), FAR]);
    expect(hold(start, 30, forward | back | left | right).tanks[0]).toMatchObject(pose(200, 200, 'N'));
  });
});

describe('shooting', () => {
  test('a shell starts 35 px ahead', () => {
    expect(hold(fight([pose(200, 200, 'E'), FAR]), 1, fire).shells[0].firedFrom).toEqual(pose(235, 200, 'E'));
  });

  test.each([
    [228, 'Player 1 wins'],
    [229, undefined],
  ])('a shell along y = 200 and a tank at y = %i: %s', (y, result) => {
    const start = fight([pose(100, 200, 'E'), pose(500, y, 'N')], [], { difficulty: 'easy' });
    expect(rules.result(hold(hold(start, 1, fire), 120))).toBe(result);
  });

  test('a shell destroys its owner too', () => {
    expect(rules.result(hold(hold(fight([pose(100, 200, 'W'), FAR]), 1, fire), 60))).toBe('Player 2 wins');
  });

  test('simultaneous hits are a draw', () => {
    expect(rules.result(hold(fight([pose(100, 200, 'E'), pose(500, 200, 'W')]), 90, fire, fire))).toBe('Draw');
  });

  test('a later hit changes nothing', () => {
    const start = hold(fight([pose(100, 200, 'E'), pose(500, 200, 'W')]), 1, 0, fire);
    expect(hold(start, 90, fire)).toMatchObject({ scores: [0, 1], tanks: [{ wrecked: true }, { wrecked: false }] });
  });

  test.each(['E', 'NE'] as const)('a muzzle against a thin wall does not shoot through it, facing %s', (heading) => {
    const heard = [];
    const state = hold(fight([pose(280, 200, heading), pose(322, 190, 'N')], [[300, 0, 302, 600]]), 40, fire, 0, heard);
    expect(heard).toEqual(['dud', 'dud', 'dud']);
    expect(state).toMatchObject({ shells: [], outcome: null });
  });

  test.each(DIFFICULTIES)('on %s, the wall after the last rebound ends a shell', (difficulty) => {
    const heard = [];
    hold(hold(fight([pose(100, 300, 'NE'), FAR], [], { difficulty }), 1, fire), 900, 0, 0, heard);
    expect(heard).toEqual([...Array({ easy: 0, normal: 1, hard: 3, expert: 5 }[difficulty]).fill('rebound'), 'burst']);
  });

  test('a tap during the reload fires when it ends', () => {
    const tapped = hold(hold(hold(fight([pose(100, 300, 'NE'), FAR]), 1, fire), 3), 1, fire);
    expect(hold(tapped, 40).shells.map(({ firedAt }) => firedAt)).toEqual([1, 16]);
  });

  test('at most 20 shells fly, and a player who holds fire cannot starve the other', () => {
    const full = hold(fight([pose(100, 300, 'NE'), pose(760, 40, 'SW')], [], { difficulty: 'expert' }), 330, fire);
    expect(full.shells).toHaveLength(20);
    expect(hold(hold(full, 1, fire, fire), 200, fire).tanks[1].firedAt).toBeGreaterThan(330);
  });
});

describe('a match', () => {
  const starts = [pose(100, 200, 'E'), pose(300, 200, 'W')] as const;

  function toNextHit(from, first, second) {
    let state = from;
    while (state.outcome) state = hold(state, 1);
    while (!state.outcome) state = hold(state, 1, first, second);
    return state;
  }

  test('counts down for under 3 s, while nothing moves', () => {
    const heard = [];
    const start = rules.start(dealOf());
    expect(hold(start, COUNTDOWN, forward | fire, left, heard)).toEqual({ ...start, tick: 0 });
    expect(heard).toEqual(['count', 'count', 'count', 'go']);
    expect(COUNTDOWN).toBeLessThan(180);
  });

  test.each([
    [[1, 2], 'Time is up. Player 2 wins the match. Score: 1 to 2'],
    [[1, 1], 'Time is up. Draw. Score: 1 to 1'],
  ])('at %j ends on the score after half an hour', (scores, result) => {
    const late = { ...fight(starts, [], { firstTo: 5 }), scores, played: 30 * 3600 - 10 };
    expect([9, 10].map((ticks) => rules.result(hold(late, ticks)))).toEqual([undefined, result]);
  });

  test('to 3 counts no draws, and takes no input after its end', () => {
    let state = fight(starts, [], { firstTo: 3 });
    const said = [
      [fire, 0],
      [fire, fire],
      [0, fire],
      [fire, 0],
      [fire, 0],
    ].map(([first, second]) => {
      expect(rules.result(state)).toBeUndefined();
      state = toNextHit(state, first, second);
      return verdict(state);
    });
    expect(said).toEqual([
      'Player 1 wins the round. Score: 1 to 0',
      'Draw. Score: 1 to 0',
      'Player 2 wins the round. Score: 1 to 1',
      'Player 1 wins the round. Score: 2 to 1',
      'Player 1 wins the match. Score: 3 to 1',
    ]);
    const end = hold(state, AFTERMATH);
    expect(rules.step(end, forward).state).toBe(end);
    expect(rules.result(end)).toBe(said.at(-1));
  });
});

function faultOf({ deal, tanks, shells }) {
  const { walls } = deal.arena;
  if (!tanks.every((tank) => hasRoom(walls, tank, 0.051))) return 'a tank is in a wall';
  if (distance(tanks[0], tanks[1]) < 43.94) return 'the tanks overlap';
  if (shells.length > 20) return 'too many shells';
  if (shells.some(({ x, y }) => isSolid(walls, x, y))) return 'a shell is in a wall';
  if (shells.some(({ rebounds }) => rebounds > REBOUNDS[deal.difficulty])) return 'too many rebounds';
  return undefined;
}

test('random games keep the invariants and replay exactly', { timeout: 3_600_000 }, () => {
  for (let seed = 0; seed < Number(process.env.GAMES ?? 27); seed++) {
    const random = new Random(seed);
    const arena = MAPS[seed % 9] ?? randomMap(seed);
    const match = new Match(
      rules,
      dealOf({ arena, difficulty: random.pick(DIFFICULTIES), firstTo: random.pick([1, 1, 3]) }),
    );
    const nextInput = buttonMasher(seed);
    while (!isFinished(match.state) && match.inputs.length < 3000) {
      match.play(nextInput());
      const fault = faultOf(match.state);
      if (fault) expect.fail(`Game ${seed}, input ${match.inputs.length}: ${fault}`);
    }
    expect(Match.restore(rules, JSON.parse(JSON.stringify(match.recording))).state).toEqual(match.state);
  }
});

test('any map that the schema accepts can be played, however cramped', () => {
  const place = fc.record({
    x: fc.integer({ min: 30, max: 200 }),
    y: fc.integer({ min: 30, max: 200 }),
    heading: fc.nat(7),
  });
  const wall = fc
    .tuple(fc.nat(220), fc.nat(220), fc.nat(40), fc.nat(40))
    .map(([x, y, width, height]) => [x, y, x + width, y + height]);
  fc.assert(
    fc.property(fc.array(wall, { maxLength: 9 }), place, place, fc.nat(), (walls, first, second, seed) => {
      const deal = dealOf({
        arena: { name: '', terrain: 'dirt', walls, starts: [first, second] },
        difficulty: 'expert',
      });
      fc.pre(rules.dealSchema['~standard'].validate(deal).issues === undefined);
      const nextInput = buttonMasher(seed);
      let state = { ...rules.start(deal), tick: 0 };
      for (let tick = 0; tick < 400 && !faultOf(state); tick++) {
        // Mostly unarmed, so that the tanks live to jostle.
        state = rules.step(state, nextInput() & (tick < 300 ? ~(fire | (fire << 5)) : ~0)).state;
      }
      expect(faultOf(state)).toBeUndefined();
    }),
    { numRuns: Number(process.env.GAMES ?? 60) },
  );
});

test.each([
  [{ walls: [[400, 0, 300, 100]] }, 'left,top,right,bottom'],
  [{ walls: Array(41).fill([400, 0, 410, 10]) }, 'at most 40 walls'],
  [{ walls: [[40, 30, 60, 50]] }, 'starts too near'],
  [{ starts: [pose(50, 40, 'S'), pose(60, 40, 'S')] }, 'starts too near'],
  [{ terrain: 'constructor' }, 'must be one of'],
])('a deal with a bad map is refused (%#)', (change, reason) => {
  expect(() => checked(rules.dealSchema, dealOf({ arena: { ...MAPS[0], ...change } }))).toThrow(reason);
});
