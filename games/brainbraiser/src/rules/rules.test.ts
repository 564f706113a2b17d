import assert from 'node:assert/strict';
import { InputError, Match, range } from '@retro/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardOfSeed, cellAt, legalMoves, tilesOf } from './board.ts';
import { randomMatch, stateWith } from './positions.testing.ts';
import { rules } from './rules.ts';

const GAMES = Number(process.env.GAMES ?? 40);
const full = (tiles, changes) => stateWith(tiles, changes, 1);
const take = (state, row, column) => rules.step(state, { take: cellAt(row, column) }).state;

test('a deal has 156 cells, and each of the twenty tiles is equally likely', () => {
  const counts = new Map();
  for (const tile of range(200).flatMap((seed) => tilesOf(boardOfSeed(seed))))
    counts.set(tile, (counts.get(tile) ?? 0) + 1);
  expect([...counts.keys()].sort()).toEqual([...range(19).map((index) => index - 9), 'X'].sort());
  for (const count of counts.values()) expect(Math.abs(count - (200 * 156) / 20)).toBeLessThan(150);
});

test('player 1 takes in the row, then player 2 in that column', () => {
  const first = take(full([[0, 4, 7]]), 0, 4);
  expect(first).toMatchObject({ scores: [7, 0], player: 1, cursor: 4 });
  expect(take(first, 0, 5)).toBe(first);
  expect(take(first, 0, 4)).toBe(first);
  expect(take(first, 11, 4)).toMatchObject({ scores: [7, 1], player: 0, cursor: cellAt(11, 4) });
});

test("a score stops at 0, and player 2's fall leaves player 1's alone", () => {
  expect(take(full([[3, 0, -9]], { player: 1, scores: [20, 4] }), 3, 0).scores).toEqual([20, 0]);
});

test('X swaps the scores, but gives the Amiga 1990 ten points instead', () => {
  const state = full([[0, 0, 'X']], { scores: [20, 4] });
  const seats = ['human', 'amiga'];
  expect(take({ ...state, player: 1 }, 0, 0).scores).toEqual([4, 20]);
  expect(take({ ...state, player: 1, seats: ['human', 'hard'] }, 0, 0).scores).toEqual([4, 20]);
  expect(take({ ...state, player: 1, seats }, 0, 0).scores).toEqual([20, 14]);
  expect(take({ ...state, seats }, 0, 0).scores).toEqual([4, 20]);
});

test('0 flips every number and nothing else', () => {
  const state = stateWith(
    [0, 5, -9, 'X', 0].map((tile, row) => [row, 0, tile]),
    { scores: [3, 8] },
  );
  const { cells, scores } = take(state, 0, 0);
  expect(range(5).map((row) => cells[cellAt(row, 0)])).toEqual([null, -5, 9, 'X', 0]);
  expect(scores).toEqual([3, 8]);
});

test('a timeout gives the other player 15 and the move, from where the cursor stands', () => {
  expect(rules.step(full([]), { timeout: 6 }).state).toMatchObject({ scores: [0, 15], player: 1, cursor: 6 });
});

test('a player with no free cell gives the other 25, which ends the game', () => {
  const end = take(stateWith([[0, 2, 3]], { scores: [0, 28] }), 0, 2);
  expect(end).toMatchObject({ over: true, scores: [28, 28] });
  expect(rules.result(end)).toBe('A draw, 28 to 28');
  expect(rules.step(end, { timeout: 2 }).state).toBe(end);
  expect(rules.result(rules.step(stateWith([[0, 2, 3]]), { timeout: 5 }).state)).toBe('Player 1 wins, 25 to 15');
});

test('a free cell in the last row keeps a column open', () => {
  expect(take(stateWith([0, 11].map((row) => [row, 2, 3])), 0, 2).over).toBe(false);
});

test('random games keep their invariants and replay exactly', { timeout: 600_000 }, () => {
  const freeIn = ({ cells }) => cells.filter((cell) => cell !== null).length;
  for (const seed of range(GAMES)) {
    const watch = (before, input, after) => {
      assert(after.scores.every((score) => Number.isInteger(score) && score >= 0));
      assert.equal(after.player, 1 - before.player);
      assert.equal(freeIn(before) - freeIn(after), 'take' in input ? 1 : 0);
      assert.equal(after.over, legalMoves(after).length === 0);
      assert(after.cells.every((cell, index) => (cell === null) === (after.owners[index] !== null)));
    };
    const match = randomMatch(seed, watch, ['human', seed % 2 ? 'human' : 'amiga']);
    assert.deepEqual(Match.restore(rules, JSON.parse(JSON.stringify(match.recording))).state, match.state);
  }
});

test('a recording with a strange deal or input is refused', () => {
  const { recording } = randomMatch(1);
  fc.assert(
    fc.property(fc.jsonValue(), (junk) => {
      for (const change of [{ deal: junk }, { deal: { ...recording.deal, board: junk } }, { inputs: [[junk, 1]] }]) {
        expect(() => Match.restore(rules, { ...recording, ...change })).toThrow(InputError);
      }
    }),
  );
  expect(() => Match.restore(rules, { ...recording, inputs: [[{ take: 20 }, 1]] })).toThrow('against the rules');
});
