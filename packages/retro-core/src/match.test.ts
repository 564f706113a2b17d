import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { formatReplay, InputError, Match, parseReplay, range, Timeline } from './index.ts';

/** Adds each input to a total, and refuses 0. */
const rules = {
  name: 'sum',
  version: 1,
  dealSchema: v.number(),
  inputSchema: v.number(),
  start: (deal) => ({ total: deal }),
  step: (state, input) =>
    input === 0 ? { state, events: ['refused'] } : { state: { total: state.total + input }, events: [] },
  result: () => undefined,
};

function played(...inputs) {
  const match = new Match(rules, 100);
  for (const input of inputs) match.play(input);
  return match;
}

test('a recording packs runs and leaves out refused inputs', () => {
  expect(played(1, 1, 0, 1, 2).recording).toEqual({
    rules: 'sum',
    rulesVersion: 1,
    deal: 100,
    inputs: [
      [1, 3],
      [2, 1],
    ],
  });
});

test('redo puts back what one undo took, until another input is played', () => {
  const match = played(1, 2, 4);
  expect([match.undo(2), match.state.total]).toEqual([true, 101]);
  expect([match.redo(), match.state.total, match.redo()]).toEqual([true, 107, false]);
  expect([match.undo(9), match.state.total, match.undo()]).toEqual([true, 100, false]);
  match.play(8);
  expect(match.canRedo).toBe(false);
});

test('a game comes back whole from its file', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -2, max: 2 })), (inputs) => {
      const match = played(...inputs);
      const { recording } = parseReplay(formatReplay({ game: 'sums', recording: match.recording }));
      expect(Match.restore(rules, recording).state).toEqual(match.state);
    }),
  );
});

test.each([
  [{ rulesVersion: 2 }, 'version 2 of the rules'],
  [{ rules: 'other' }, 'a game of other'],
  [{ deal: 'x' }, 'deal: '],
  [
    {
      inputs: [
        [1, 1],
        [0, 1],
      ],
    },
    'move 2 is against the rules',
  ],
  [
    {
      inputs: [
        [1, 999_999],
        [2, 2],
      ],
    },
    'more than 1000000 inputs',
  ],
])('a replay with %j is refused', (change, cause) => {
  const file = formatReplay({ game: 'sums', recording: { ...played(1).recording, ...change } });
  expect(() => Match.restore(rules, parseReplay(file).recording)).toThrow(cause);
});

test('a replay file with any part changed is read or refused', () => {
  const file = formatReplay({ game: 'sums', recording: played(1, 2).recording });
  fc.assert(
    fc.property(fc.nat(file.length), fc.nat(8), fc.oneof(fc.json(), fc.string()), (start, length, text) => {
      try {
        return (
          Match.restore(rules, parseReplay(file.slice(0, start) + text + file.slice(start + length)).recording).inputs
            .length >= 0
        );
      } catch (error) {
        return error instanceof InputError;
      }
    }),
    { numRuns: 2000 },
  );
});

test('a timeline finds each state in any order', () => {
  const timeline = new Timeline(
    rules,
    0,
    range(2000).map(() => 1),
  );
  fc.assert(
    fc.property(
      fc.integer({ min: -5, max: 2005 }),
      (index) => timeline.stateAt(index).total === Math.max(0, Math.min(2000, index)),
    ),
  );
});
