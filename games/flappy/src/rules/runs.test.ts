import { range } from '@retro/core';
import { expect, test } from 'vitest';
import { pilotedMatch } from '../ai/pilot.ts';
import { bestInMode, bestOnCourse, Ghost, runOf, withRun } from './runs.ts';

const run = (seed: number, score: number, mode = 'classic') => ({ mode, seed, score, ticks: score, flaps: [] });

test('a course keeps only its best run', () => {
  const runs = [run(1, 50), run(1, 90), run(1, 70), run(1, 5, 'pipes')].reduce(withRun, []);
  expect(runs).toEqual([run(1, 5, 'pipes'), run(1, 90)]);
});

test("old courses are forgotten, but never a mode's best", () => {
  const runs = [run(100, 900), run(101, 3, 'pipes'), ...range(50).map((seed) => run(seed, 10))].reduce(withRun, []);
  expect(runs).toHaveLength(14);
  expect([bestInMode(runs, 'classic').score, bestInMode(runs, 'pipes').score]).toEqual([900, 3]);
  expect(bestOnCourse(runs, { mode: 'classic', seed: 0 })).toBeUndefined();
});

test('a ghost flies as its run did, and stays where that ended', () => {
  const { deal, state, inputs } = pilotedMatch({ mode: 'pipes', seed: 4 }, 500);
  const ghost = new Ghost(runOf(deal, state, inputs));
  for (const _ of range(600)) ghost.advance();
  expect(ghost).toMatchObject({ bird: state.bird, tick: 500, ended: true });
});
