import { Match, Random, range } from '@retro/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Gate, MODES, PIPE_WIDTH } from './course.ts';
import { distanceAt, FLAP_VELOCITY, GRAVITY, REACH, SKY_HEIGHT, TOP_PACE } from './flight.ts';
import { medalFor, nextMedal } from './medals.ts';
import { dailyDeal, rules, type State } from './rules.ts';

const start = rules.start({ mode: 'classic', seed: 1 });
const withGate = (gate: Partial<Gate>, y: number, mode = 'classic'): State => ({
  ...start,
  mode,
  bird: { y, velocity: -GRAVITY / 2 },
  course: {
    ...start.course,
    gates: [{ x: 0, width: 20, ceiling: 0, floor: SKY_HEIGHT, lane: 100, ...gate }, ...start.course.gates],
  },
});

test('after a flap the bird follows x₀ + vt + ½at² and v₀ + at exactly', () => {
  const match = new Match(rules, { mode: 'classic', seed: 1 });
  for (let t = 1; t <= 50; t++) {
    match.play(t === 1 ? 1 : 0);
    expect(match.state.bird).toEqual({
      y: 100 + FLAP_VELOCITY * t + (GRAVITY * t * t) / 2,
      velocity: FLAP_VELOCITY + GRAVITY * t,
    });
    expect(match.state.score).toBe(t);
  }
});

test('a flap sets the same velocity, however fast the fall', () => {
  const falling = { ...start, bird: { y: 100, velocity: 5 } };
  expect(rules.step(falling, 1).state.bird).toEqual(rules.step(start, 1).state.bird);
});

test.each([
  [0, 'bottom'],
  [1, 'top'],
])('input %i for ever leaves the screen at the %s, and then nothing moves', (input, ending) => {
  const match = new Match(rules, { mode: 'classic', seed: 1 });
  while (!match.result) match.play(input);
  expect(match.state.ending).toBe(ending);
  expect(rules.step(match.state, 1).state).toBe(match.state);
});

test.each([
  [{ ceiling: 80 }, 80 + REACH.y, null],
  [{ ceiling: 80 }, 80 + REACH.y - 0.25, 'obstacle'],
  [{ floor: 120 }, 120 - REACH.y, null],
  [{ floor: 120 }, 120 - REACH.y + 0.25, 'obstacle'],
  [{ floor: 50, x: REACH.x + 2 }, 100, null],
  [{ floor: 50, x: REACH.x + 1 }, 100, 'obstacle'],
  [{ floor: 50, x: -REACH.x - 19 }, 100, null],
  [{ floor: 50, x: -REACH.x - 18 }, 100, 'obstacle'],
])('at %o a bird at %f ends by %s', (gate, y, ending) => {
  expect(rules.step(withGate(gate, y), 0).state.ending).toBe(ending);
});

test('pipes score once for each gap, as the bird leaves it', () => {
  const first = rules.step(withGate({ x: -REACH.x - 19 }, 100, 'pipes'), 0);
  expect(first).toMatchObject({ state: { score: 1 }, events: ['passed'] });
  expect(rules.step(first.state, 0)).toMatchObject({ state: { score: 1 }, events: [] });
});

test('the pace rises gently to a top', () => {
  const paces = range(9000).map((tick) => distanceAt(tick + 1) - distanceAt(tick));
  expect(paces.slice(1).every((pace, tick) => pace >= paces[tick] && pace - paces[tick] < 0.001)).toBe(true);
  expect([paces[0] < 0.7 * TOP_PACE, paces.at(-1)]).toEqual([true, TOP_PACE]);
});

test('classic courses have rectangles of many sizes, each on one side, and pipes come in pairs', () => {
  const gatesOf = (mode) => range(30).flatMap((seed) => rules.start({ mode, seed }).course.gates);
  const classic = gatesOf('classic');
  expect(classic.every(({ ceiling, floor }) => ceiling > 0 !== floor < SKY_HEIGHT)).toBe(true);
  for (const side of ['width', 'ceiling', 'floor'])
    expect(new Set(classic.map((gate) => gate[side])).size).toBeGreaterThan(15);
  expect(
    gatesOf('pipes').every((gate) => gate.ceiling > 0 && gate.floor < SKY_HEIGHT && gate.width === PIPE_WIDTH),
  ).toBe(true);
});

test('a medal comes at its score', () => {
  expect([699, 700, 8000].map((score) => medalFor('classic', score))).toEqual([undefined, 'Bronze', 'Platinum']);
  expect([9, 10, 100].map((score) => nextMedal('pipes', score))).toEqual(['Bronze', 'Silver', undefined]);
  expect(rules.step({ ...start, score: 699 }, 0).events).toEqual(['medal']);
});

test('each day has a course of its own', () => {
  expect(dailyDeal('2027-01-02')).toEqual(dailyDeal('2027-01-02'));
  expect(dailyDeal('2027-01-02')).not.toEqual(dailyDeal('2027-01-03'));
});

test('random whole games keep their invariants and replay exactly', { timeout: 600_000 }, () => {
  const game = fc.property(fc.constantFrom(...MODES), fc.nat(), (mode, seed) => {
    const random = new Random(seed);
    const match = new Match(rules, { mode, seed });
    let sound = true;
    while (!match.result) {
      const { bird, course, score, tick } = match.state;
      const lane = course.gates.find(({ x, width }) => x + width + 8 > distanceAt(tick))?.lane;
      match.play(random.fraction() < (bird.y > lane + 10 && bird.velocity > -1 ? 0.6 : 0.004) ? 1 : 0);
      const { gates } = match.state.course;
      sound &&= bird.y >= 0 && bird.y <= SKY_HEIGHT && [0, 1].includes(match.state.score - score) && gates.length < 12;
      sound &&= gates.every((gate, index) => index === 0 || gate.x > gates[index - 1].x + gates[index - 1].width + 40);
    }
    expect(sound).toBe(true);
    expect(Match.restore(rules, JSON.parse(JSON.stringify(match.recording))).state).toEqual(match.state);
  });
  fc.assert(game, { numRuns: Number(process.env.GAMES ?? 40) });
});
