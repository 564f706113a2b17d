import { Match } from '@retro/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rules } from './rules.ts';

test('a star that lands on the basket scores', () => {
  const state = { ...rules.start({ seed: 1 }), basket: 100, star: { x: 110, y: 179 } };
  expect(rules.step(state, 0)).toMatchObject({ state: { score: 1, lives: 3 }, events: ['caught'] });
});

test('any game replays to the same state', () => {
  fc.assert(
    fc.property(fc.nat(), fc.array(fc.constantFrom(-1, 0, 1), { size: 'large' }), (seed, inputs) => {
      const match = new Match(rules, { seed });
      for (const input of inputs) match.play(input);
      expect(Match.restore(rules, match.recording).state).toEqual(match.state);
    }),
  );
});
