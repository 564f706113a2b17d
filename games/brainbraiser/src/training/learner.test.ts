import { Random } from '@retro/core';
import { expect, test } from 'vitest';
import { stateWith } from '../rules/positions.testing.ts';
import { Learner, randomWeights } from './learner.ts';

test('the network learns that a lead is worth more with no X on the board', () => {
  const learner = new Learner(randomWeights(new Random(1)));
  const [safe, threatened] = [[], [[5, 5, 'X']]].map((tiles) => stateWith(tiles, { scores: [40, 0] }, 1));
  for (let round = 0; round < 500; round++) {
    learner.learn(safe, 0.9, 0.02);
    learner.learn(threatened, 0.4, 0.02);
  }
  expect(learner.estimate(safe)).toBeCloseTo(0.9, 1);
  expect(learner.estimate(threatened)).toBeCloseTo(0.4, 1);
});
