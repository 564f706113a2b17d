import assert from 'node:assert/strict';
import { Match, Random, range } from '@retro/core';
import { expect, test } from 'vitest';
import { testLinks, testRandomGames } from '../../shared/games.testing.ts';
import { cellsWith } from '../../shared/rules/cells.ts';
import { packLayout } from './field.ts';
import { deal, game, laying } from './game.ts';
import { hintFor } from './hint.ts';
import { rules } from './rules.ts';

function matchOn(rows, first) {
  const layout = rows.join('');
  const count = cellsWith(layout, '*').length;
  return new Match(rules, {
    width: rows[0].length,
    height: rows.length,
    count,
    guessFree: false,
    laid: [first, packLayout(layout)],
  });
}
const WALL = ['..*..', '..*..', '..*..', '.....', '..*..'];

test('an empty cell opens its area and the border, diagonals too', () => {
  expect(matchOn(['..*..', '.....', '*....', '....*', '...*.'], 0).state.cells.slice(0, 10)).toBe('01???12???');
});

test('a flag guards its cell until it is taken off', () => {
  const match = matchOn(WALL, 0);
  match.play(['flag', 2]);
  expect(match.play(['open', 2])).toEqual(['guarded']);
  match.play(['flag', 2]);
  expect(match.play(['open', 2])).toEqual(['exploded']);
  expect(game.outcome(match.state).kind).toBe('lost');
});

test('flagging exactly the mines wins, and flagging more does not', () => {
  const match = matchOn(WALL, 0);
  for (const cell of [3, 2, 7, 12, 22]) match.play(['flag', cell]);
  expect(match.result).toBeUndefined();
  match.play(['flag', 3]);
  expect(game.outcome(match.state).kind).toBe('won');
});

test('opening every safe cell wins', () => {
  const match = matchOn(WALL, 0);
  for (const cell of [4, 17]) match.play(['open', cell]);
  expect(game.outcome(match.state).kind).toBe('won');
});

test('a number opens its neighbours only with all its flags, and a wrong flag is then fatal', () => {
  const match = matchOn(WALL, 0);
  expect(match.play(['open', 21])).toEqual(['unready']);
  match.play(['flag', 22]);
  match.play(['open', 21]);
  expect(match.state.cells[17]).toBe('2');
  match.undo(2);
  match.play(['flag', 17]);
  expect(match.play(['open', 21])).toEqual(['exploded']);
});

test('a layout that does not fit the deal is refused', () => {
  const state = rules.start({ width: 5, height: 5, count: 4, guessFree: true });
  const packed = packLayout(WALL.join(''));
  for (const input of [
    ['lay', 2, packed],
    ['lay', 0, 'ffffff8'],
    ['lay', 0, 'f'],
    ['lay', 30, packed],
  ])
    expect(rules.step(state, input).state).toBe(state);
  expect(rules.step(state, ['lay', 0, packed]).state.layout).toBe(WALL.join(''));
});

test('a hint says why, and names a wrong flag', () => {
  const match = matchOn(WALL, 0);
  expect(hintFor(match.state).text).toBe(
    'The 2 at row 1, column 2 has nowhere else for its mines. So row 1, column 3 is a mine.',
  );
  for (const cell of [2, 7, 12, 17]) match.play(['flag', cell]);
  expect(hintFor(match.state).text).toContain('row 4, column 3 is safe: its flag is wrong');
});

test('hints alone clear a board that needs no guess, and never peek', () => {
  for (const seed of range(6)) {
    const random = new Random(seed);
    const match = new Match(rules, { width: 12, height: 10, count: 20 + 4 * seed, guessFree: true });
    match.play(laying(match.deal, random.integer(0, 119), seed));
    while (!match.result) {
      const { text, cells, mined, input } = hintFor(match.state);
      expect(text).not.toContain('peek');
      expect(cells.map((cell) => match.state.layout[cell] === '*')).toEqual(cells.map(() => mined));
      match.play(input);
    }
    expect(game.outcome(match.state).kind).toBe('won');
  }
});

test('where nothing can be proved, the hint says that it has peeked', () => {
  const { text, input } = hintFor(matchOn(['*.*..', '.....', '*.*..', '.....', '....*'], 6).state);
  expect([text.includes('peeked'), input]).toEqual([true, ['open', 1]]);
});

testRandomGames(game, {
  deal(random) {
    const [width, height] = [random.integer(5, 30), random.integer(5, 24)];
    return { width, height, count: random.integer(1, (width * height) >> 2), guessFree: random.fraction() < 0.5 };
  },
  nextInput(state, random) {
    const cell = random.integer(0, state.cells.length - 1);
    if (state.layout === '') return laying(state.deal, cell, cell);
    return [random.fraction() < (state.layout[cell] === '*' ? 0.95 : 0.1) ? 'flag' : 'open', cell];
  },
  check({ cells, layout, deal, flags, minesFlagged, safeLeft, lost }) {
    const flagged = cellsWith(cells, '*');
    assert.deepEqual(
      { flags, minesFlagged, safeLeft, lost },
      {
        flags: flagged.length,
        minesFlagged: flagged.filter((cell) => layout[cell] === '*').length,
        safeLeft: cells.replace(/\d/g, '').length - deal.count,
        lost: cells.includes('X'),
      },
    );
  },
});

testLinks(game, [deal(game.daily, 1), deal({ size: 'expert', guessing: 'possible' }, 1)]);
