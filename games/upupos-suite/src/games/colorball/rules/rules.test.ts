import assert from 'node:assert/strict';
import { Match, range } from '@retro/core';
import { expect, test } from 'vitest';
import { testLinks, testRandomGames } from '../../shared/games.testing.ts';
import { cellsWith } from '../../shared/rules/cells.ts';
import { ballsInLines } from './board.ts';
import { game } from './game.ts';
import { bestMove } from './hint.ts';
import { dealBalls, rules } from './rules.ts';

function position(rows, changes = {}) {
  const board = rows
    .map((row) => row.padEnd(9, '.'))
    .join('')
    .padEnd(81, '.');
  return { ...rules.start({ board, seed: 1, diagonal: true }), ...changes };
}
const balls = ({ board }) => 81 - cellsWith(board, '.').length;

test('five in a line vanish for 10 points, and nothing is spawned', () => {
  const before = position(['AAAA', '', 'A.B']);
  const { state } = rules.step(before, [18, 4]);
  expect([state.score, balls(state)]).toEqual([10, 1]);
  expect(state.next).toEqual(before.next);
});

test('crossing lines vanish together, and share their ball', () => {
  const { state } = rules.step(position(['.AAAA', 'A.', 'A', 'A', 'A', '', 'B.A']), [56, 0]);
  expect([state.score, balls(state)]).toEqual([18, 1]);
});

test('a diagonal scores, and a line does not wrap round the edge', () => {
  expect(rules.step(position(['....A', '...A', '..A', '.A', '', 'B.A']), [47, 36]).state.score).toBe(10);
  expect(ballsInLines(position(['......AAA', 'AA']).board)).toEqual([]);
});

test('a move with no line brings the previewed balls, and their line scores', () => {
  const next = [
    { cell: 4, colour: 'A' },
    { cell: 40, colour: 'B' },
    { cell: 41, colour: 'C' },
  ];
  const { state } = rules.step(position(['AAAA', '', 'G'], { next }), [18, 80]);
  expect(state.score).toBe(10);
  expect([state.board[40], state.board[41], state.board[80], balls(state)]).toEqual(['B', 'C', 'G', 3]);
});

test('a previewed ball whose cell was taken lands elsewhere', () => {
  const next = [
    { cell: 4, colour: 'A' },
    { cell: 40, colour: 'B' },
    { cell: 41, colour: 'C' },
  ];
  const { state } = rules.step(position(['G'], { next }), [0, 4]);
  expect([state.board[4], [...state.board.replaceAll('.', '')].sort().join('')]).toEqual(['G', 'ABCG']);
});

test('an emptied board gets new balls', () => {
  expect(balls(rules.step(position(['AAAA', '', 'A']), [18, 4]).state)).toBe(3);
});

test('a path takes diagonal steps only where the options allow', () => {
  const walled = ['AB', 'B'];
  expect(rules.step(position(walled), [0, 20]).state.path).toEqual([0, 10, 20]);
  expect(rules.step(position(walled, { diagonal: false }), [0, 20]).events).toEqual([
    { kind: 'refused', reason: 'noPath' },
  ]);
});

test('every starting count is dealt with no line, and 81 is over at once', () => {
  for (const count of range(81)) {
    const { board } = dealBalls(count + 1, true, count);
    expect([balls({ board }), ballsInLines(board)]).toEqual([count + 1, []]);
  }
  expect(new Match(rules, dealBalls(81, true, 1)).result).toContain('Final score: 0');
});

test('the hint completes a line', () => {
  expect(bestMove(position(['BB.BB', 'CCC', '', '.....B']))).toEqual({ move: [32, 2], clears: 5 });
});

testRandomGames(game, {
  deal: (random) => dealBalls(random.integer(1, 80), random.fraction() < 0.5, random.integer(0, 1e9)),
  nextInput: (state, random) =>
    random.fraction() < 0.02 ? bestMove(state).move : [random.integer(0, 80), random.pick(cellsWith(state.board, '.'))],
  check(state, before) {
    if (state === before) return;
    const count = (kind) => state.phases.filter((phase) => phase.kind === kind).flatMap(({ cells }) => cells).length;
    assert.deepEqual(
      {
        balls: balls(state),
        score: state.score,
        lines: ballsInLines(state.board),
        next: state.next.length,
      },
      {
        balls: balls(before) + count('spawned') - count('cleared'),
        score: before.score + 2 * count('cleared'),
        lines: [],
        next: Math.min(3, 81 - balls(state)),
      },
    );
  },
});

testLinks(game, [dealBalls(5, true, 1), dealBalls(70, false, 2)]);
