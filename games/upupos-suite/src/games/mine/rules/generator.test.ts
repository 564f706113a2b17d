import { range } from '@retro/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsWith } from '../../shared/rules/cells.ts';
import { minesAround, neighboursOf } from './field.ts';
import { Minelayer } from './generator.ts';

/** A plain solver on lists, which shares nothing with the prover. */
function needsNoGuess(spec, layout, first) {
  const [open, mines] = [new Set([first]), new Set()];
  for (let known = 0; known < open.size + mines.size; ) {
    known = open.size + mines.size;
    const clues = [...open]
      .map((cell) => {
        const around = neighboursOf(spec, cell);
        const cells = around.filter((other) => !open.has(other) && !mines.has(other));
        return { cells, count: minesAround(spec, layout, cell) - around.filter((other) => mines.has(other)).length };
      })
      .filter(({ cells }) => cells.length > 0);
    const none = { cells: [], count: 0 };
    const apply = (one, other) => {
      const own = one.cells.filter((cell) => !other.cells.includes(cell));
      if (one.count - other.count !== own.length) return;
      for (const cell of own) mines.add(cell);
      for (const cell of other.cells) if (!one.cells.includes(cell)) open.add(cell);
    };
    for (const clue of clues) {
      apply(clue, none);
      apply(none, clue);
    }
    if (known === open.size + mines.size) for (const one of clues) for (const other of clues) apply(one, other);
  }
  return mines.size === spec.count || open.size === layout.length - spec.count;
}

function expectFair(spec, first, seed) {
  const layout = new Minelayer(spec, first).lay(seed);
  expect({
    mines: cellsWith(layout, '*').length,
    opening: [layout[first], minesAround(spec, layout, first)],
    solvable: needsNoGuess(spec, layout, first),
  }).toEqual({ mines: spec.count, opening: ['.', 0], solvable: true });
}

test('a board of any size and density opens at the first cell and needs no guess', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 4, max: 16 }),
      fc.integer({ min: 4, max: 12 }),
      fc.nat(),
      fc.nat(),
      (width, height, mines, seed) =>
        expectFair({ width, height, count: mines % (width * height - 8) }, seed % (width * height), seed),
    ),
  );
  for (const seed of range(10)) expectFair({ width: 30, height: 16, count: 99 }, 53 * seed, seed);
});

test('the smallest board takes every count at every first cell', () => {
  for (const count of range(17)) for (const first of range(25)) expectFair({ width: 5, height: 5, count }, first, 1);
});

test('boards laid at random mostly do need a guess', () => {
  const spec = { width: 16, height: 16, count: 60 };
  const layer = new Minelayer(spec, 0);
  expect(range(20).filter((seed) => needsNoGuess(spec, layer.lay(seed, false), 0)).length).toBeLessThan(5);
});

test('a seed decides the board, whatever was laid before', () => {
  const spec = { width: 15, height: 15, count: 40 };
  const used = new Minelayer(spec, 7);
  expect(used.lay('other')).not.toBe(new Minelayer(spec, 7).lay('seed'));
  expect(used.lay('seed')).toBe(new Minelayer(spec, 7).lay('seed'));
});
