import { Match, range } from '@retro/core';
import { expect, test } from 'vitest';
import { testLinks, testRandomGames } from '../../shared/games.testing.ts';
import { game } from './game.ts';
import { POINTS, rules, winnerOf } from './rules.ts';

const FRIENDS = { opponent: 'friend', colour: 'black' };

/** White answers far away, and never in a row. */
function blackPlays(points) {
  const match = new Match(rules, FRIENDS);
  points.forEach((point, index) => {
    if (index > 0) match.play(165 + 2 * index);
    match.play(point);
  });
  return match;
}

test.each([
  ['across', [0, 1, 3, 4, 2]],
  ['down', [14, 29, 44, 59, 74]],
  ['falling', [0, 16, 32, 48, 64]],
  ['rising', [60, 46, 32, 18, 4]],
])('five %s win', (_, points) => {
  expect(blackPlays(points.slice(0, 4)).result).toBeUndefined();
  expect(blackPlays(points).result).toBe('Black wins with 5 in a row, on move 5.');
});

test('six win too, and nothing is played after that', () => {
  const match = blackPlays([0, 1, 2, 4, 5, 3]);
  expect(match.state.fives).toEqual([[0, 1, 2, 3, 4, 5]]);
  expect(match.play(100)[0].type).toBe('over');
});

test.each([[[12, 13, 14, 15, 16]], [[195, 210, 1, 16, 31]], [[13, 29, 45, 61, 77]]])(
  '%j is no row: edges do not wrap',
  (points) => {
    expect(blackPlays(points).result).toBeUndefined();
  },
);

test('a full board is a draw', () => {
  const isBlack = (point) => ((point % 15) + 2 * Math.floor(point / 15)) % 4 < 2;
  const [black, white] = [range(POINTS).filter(isBlack), range(POINTS).filter((point) => !isBlack(point))];
  const match = new Match(rules, FRIENDS);
  for (const move of range(POINTS)) match.play((move % 2 ? white : black)[move >> 1]);
  expect(match.result).toBe('Drawn: the board is full.');
});

testLinks(game, [FRIENDS, { opponent: 'master', colour: 'white' }]);

/** On rows of 16, so that no line wraps. */
function hasFive(points) {
  const own = new Set(points.map((point) => point + Math.floor(point / 15)));
  return [...own].some((at) =>
    [1, 15, 16, 17].some((step) => [1, 2, 3, 4].every((count) => own.has(at + count * step))),
  );
}

testRandomGames(game, {
  deal: () => FRIENDS,
  nextInput: (_, random) => random.integer(0, POINTS - 1),
  check(state) {
    const { stones } = state;
    const fives = [0, 1].map((side) => hasFive(stones.filter((_, index) => index % 2 === side)));
    expect([new Set(stones).size, ...fives]).toEqual([stones.length, winnerOf(state) === 0, winnerOf(state) === 1]);
  },
});
