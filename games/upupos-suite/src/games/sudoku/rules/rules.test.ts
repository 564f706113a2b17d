import assert from 'node:assert/strict';
import { Match, range } from '@retro/core';
import { expect, test } from 'vitest';
import { testLinks, testRandomGames } from '../../shared/games.testing.ts';
import { cellsWith } from '../../shared/rules/cells.ts';
import { LEVELS } from './deduction.ts';
import { deal, game } from './game.ts';
import { EMPTY_GRID } from './grid.ts';
import { hintFor } from './hint.ts';
import { DRAFT, ownDeal, rules } from './rules.ts';

const PUZZLE = '.1.587.64....34..26...1.37576.8.2...............1.5.27923.5...18..49....14.326.9.';
const fresh = () => new Match(rules, ownDeal(PUZZLE));

test('a given cannot be changed', () => {
  expect(fresh().play(['enter', 1, 3])).toEqual(['given']);
});

test('a clash is allowed, and named', () => {
  const match = fresh();
  expect(game.describe(match.play(['enter', 0, 1]), match.state)).toBe('1 in r1c1 clashes with r1c2 and r9c1.');
});

test('a digit takes its pencil mark from the cells that see it, and no other', () => {
  const match = fresh();
  for (const input of [
    ['mark', 2, 3],
    ['mark', 2, 9],
    ['mark', 40, 3],
    ['enter', 0, 3],
  ])
    match.play(input);
  expect([match.state.marks[2], match.state.marks[40]]).toEqual([256, 4]);
});

test('the solution wins, and a grid of fives does not', () => {
  const match = fresh();
  for (const cell of cellsWith(PUZZLE, '.')) match.play(['enter', cell, 5]);
  expect(game.advice(match.state)).toBe('The grid is full, but digits clash.');
  for (const cell of cellsWith(PUZZLE, '.')) match.play(['enter', cell, Number(match.state.solution[cell])]);
  expect(game.outcome(match.state).kind).toBe('won');
});

test('a puzzle of one’s own needs exactly one solution', () => {
  expect(() => ownDeal(EMPTY_GRID)).toThrow('more than one solution');
  expect(() => ownDeal(`1${PUZZLE.slice(1)}`)).toThrow('no solution');
  expect(() => ownDeal(fresh().state.solution)).toThrow('no empty cell');
});

test('a hint points out a mistake first', () => {
  const match = fresh();
  match.play(['enter', 0, 9]);
  expect(hintFor(match.state)).toMatchObject({
    text: 'Mistake: the 9 in r1c1 is wrong. Erase it.',
    input: ['enter', 0, 0],
  });
});

function hintsThrough(start, marks) {
  const match = new Match(rules, start);
  if (marks) match.play(['marks', marks]);
  const texts = [];
  while (!match.result && texts.length < 300) {
    const { text, input } = hintFor(match.state);
    texts.push(text);
    match.play(input);
  }
  expect(match.result).toBeDefined();
  return texts.join('\n');
}

test('hints alone solve every level by named techniques, whatever is pencilled in', () => {
  for (const level of LEVELS) {
    for (const marks of [undefined, range(81).map((cell) => (cell * 37) % 512)])
      expect(hintsThrough(deal({ level }, 1), marks)).not.toMatch(/Trial and error|Mistake/);
  }
});

test('hints solve a puzzle that is beyond the techniques, and say so', () => {
  const beyond = ownDeal('....8.....71432...2.......7.....9..5..674..3..2.....4...38..1.4....9.3...4.....58');
  expect(beyond.level).toBe('expert');
  expect(hintsThrough(beyond)).toContain('Trial and error');
});

testRandomGames(game, {
  deal: (random) => deal({ level: random.pick(['easy', 'medium']) }, random.integer(0, 1e9)),
  nextInput({ grid, solution }, random) {
    const cell = random.pick(range(81).filter((other) => grid[other] !== solution[other]));
    if (random.fraction() < 0.6) return ['enter', cell, Number(solution[cell])];
    return [random.pick(['enter', 'mark']), random.integer(0, 80), random.integer(1, 9)];
  },
  check({ grid, givens, marks }) {
    assert(new RegExp(givens).test(grid) && marks.every((digits, cell) => digits === 0 || grid[cell] === '.'));
  },
});

testLinks(game, [DRAFT, deal({ level: 'hard' }, 1), deal({ level: 'easy' }, 1)]);
