import { Random, range, SearchBudget } from '@retro/core';
import { expect, test } from 'vitest';
import { boardOfSeed, cellAt, legalMoves } from '../rules/board.ts';
import { randomMatch, stateWith } from '../rules/positions.testing.ts';
import { leaderOf, rules } from '../rules/rules.ts';
import { chooseMove, hintFor } from './levels.ts';
import { plainSearchMove } from './plain-search.ts';

const nodes = (count) => SearchBudget.ofNodes(count);
const after = (state, cell) => rules.step(state, { take: cell }).state;

/** The mover's lead after `depth` best moves, by the rules themselves. */
function minimax(state, depth) {
  if (state.over || depth === 0) return state.scores[state.player] - state.scores[1 - state.player];
  return Math.max(...legalMoves(state).map((cell) => 0 - minimax(after(state, cell), depth - 1)));
}

test('the Amiga 1990 takes the highest value, the topmost of equals, with X as 10 and 0 as 0', () => {
  const pick = (...tiles) => {
    const state = stateWith(
      tiles.map((tile, row) => [row, 0, tile]),
      { player: 1 },
    );
    return chooseMove(state, 'amiga', nodes(1)) / 13;
  };
  expect([pick(3, 9, null, 9), pick(9, 'X', 'X'), pick(-1, 0, -3), pick(0, 1), pick(null, -9)]).toEqual([
    1, 1, 1, 1, 1,
  ]);
});

test.each(['human', 'amiga'])('the plain search agrees with the rules, against seat "%s"', (seat) => {
  const watch = (state) => {
    if (state.cursor % 4 !== 0) return;
    const cell = plainSearchMove(state, 3, seat === 'amiga');
    expect(0 - minimax(after(state, cell), 2)).toBe(minimax(state, 3));
  };
  randomMatch(2, watch, ['human', seat]);
});

test('the hard level plays an ending perfectly, down to the margin', () => {
  const random = new Random('endings');
  let choices = 0;
  for (const _ of range(30)) {
    const tiles = range(20)
      .filter(() => random.fraction() < 0.57)
      .map((index) => [index % 4, index >> 2, random.pick(['X', 0, random.integer(-9, 9), random.integer(-9, 9)])]);
    const scores = [random.integer(0, 40), random.integer(0, 40)];
    const state = stateWith(tiles, { scores, player: random.integer(0, 1) });
    if (legalMoves(state).length < 2) continue;
    choices++;
    expect(0 - minimax(after(state, chooseMove(state, 'hard', nodes(1e6))), 99)).toBe(minimax(state, 99));
  }
  expect(choices).toBeGreaterThan(15);
});

test('every level has a legal move with no time at all', () => {
  randomMatch(4, (state) => {
    for (const level of ['easy', 'medium', 'hard'])
      expect(legalMoves(state)).toContain(chooseMove(state, level, nodes(1)));
  });
});

test('the hard level beats the greedy rule from both sides', () => {
  const winners = range(12).filter((game) => {
    let state = rules.start({ board: boardOfSeed(game >> 1), seats: ['human', 'human'] });
    while (!state.over)
      state = after(state, chooseMove(state, state.player === game % 2 ? 'hard' : 'amiga', nodes(1000)));
    return leaderOf(state) === game % 2;
  });
  expect(winners.length).toBeGreaterThanOrEqual(10);
});

test('a hint knows that the Amiga 1990 cannot swap', () => {
  const tiles = [
    [0, 0, 9],
    [1, 0, 'X'],
    [0, 1, -9],
    [2, 1, 9],
  ];
  const hint = (seat) => hintFor(stateWith(tiles, { scores: [60, 0], seats: ['human', seat] }), nodes(1000));
  expect([hint('amiga'), hint('hard')]).toEqual([cellAt(0, 0), cellAt(0, 1)]);
});
