import { describe, expect, test } from 'vitest';
import { dealOf, fight, pose } from '../rules/duel.testing.ts';
import { MAPS } from '../rules/maps.ts';
import { rules } from '../rules/rules.ts';
import { BUTTON, inputOf } from '../rules/tank.ts';
import { Computer } from './computer.ts';
import { contest, playRound, SKILLS } from './ladder.ts';

/** The computer drives the second tank until a hit. */
function against(start, skill, ticks, firstButtons = (_state) => 0) {
  const computer = new Computer(start.deal.arena, 1, skill, 1);
  let state = start;
  while (!state.outcome && state.tick < ticks) {
    state = rules.step(state, inputOf(firstButtons(state), computer.buttons(state))).state;
  }
  return state;
}

describe.each(Object.entries(SKILLS))('the %s', (_, skill) => {
  test.each(MAPS)('finds and hits a tank that stands still on $name', (arena) => {
    expect(against(rules.start(dealOf({ arena, difficulty: 'easy' })), skill, 2700).outcome?.winner).toBe(1);
  });

  test('banks a shot when there is no other', () => {
    const walls = [[390, 30, 410, 570]];
    const { outcome } = against(
      fight([pose(250, 440, 'N'), pose(700, 200, 'N')], walls),
      { ...skill, range: 600 },
      1800,
    );
    expect(outcome).toMatchObject({ winner: 1, hits: [{ shell: { owner: 1, rebounds: 1 } }] });
  });

  test('fires nose to nose, with a wall just behind its target', () => {
    expect(against(fight([pose(30, 300, 'N'), pose(74, 300, 'W')]), skill, 120).outcome?.winner).toBe(1);
  });
});

test('it moves on when the shot from its firing post clips a corner', () => {
  const start = fight([pose(560, 386, 'N'), MAPS[6].starts[1]], MAPS[6].walls);
  expect(against(start, SKILLS.ace, 900).outcome?.winner).toBe(1);
});

test('it dodges a shell that would have hit it', () => {
  const start = fight([pose(100, 300, 'E'), pose(600, 300, 'W')], [], { difficulty: 'easy' });
  const oneShot = ({ tick }) => (tick === 0 ? BUTTON.fire : 0);
  const unarmed = { ...SKILLS.ace, shotInterval: 1e6, aimTime: 1e6 };
  expect(against(start, { ...unarmed, vigilance: 0 }, 120, oneShot).outcome?.winner).toBe(0);
  expect(against(start, unarmed, 120, oneShot).outcome).toBeNull();
});

test('it copes with a map that keeps the tanks apart', () => {
  const state = against(fight([pose(100, 300, 'E'), pose(600, 300, 'W')], [[390, 0, 410, 600]]), SKILLS.ace, 300);
  expect(state).toMatchObject({ tick: 300, outcome: null });
});

test('the same seed plays the same round', () => {
  const play = () => playRound(dealOf(), [SKILLS.ace, SKILLS.veteran], 3600);
  expect(play()).toEqual(play());
});

test.each([
  ['veteran', 'recruit'],
  ['ace', 'veteran'],
])('the %s takes three rounds in four from the %s', (higher, lower) => {
  const { won, lost, overAMinute } = contest(SKILLS[higher], SKILLS[lower], 27);
  expect(won / (won + lost)).toBeGreaterThanOrEqual(0.75);
  expect(overAMinute).toBeLessThanOrEqual(1);
});

test('a beginner who is slow, never dodges and never banks a shot beats the recruit more often than not', () => {
  const beginner = {
    ...SKILLS.recruit,
    reaction: 30,
    tapInterval: 20,
    aimTime: 20,
    shotInterval: 40,
    banks: 0,
    vigilance: 0,
  };
  const { won, lost } = contest(beginner, SKILLS.recruit, 27);
  expect(won / (won + lost)).toBeGreaterThan(0.5);
});
