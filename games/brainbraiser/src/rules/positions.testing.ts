import { Match, Random } from '@retro/core';
import { boardOfSeed, CELL_COUNT, cellAt, legalMoves, lineOf } from './board.ts';
import { rules } from './rules.ts';

/** A state whose only free cells are `[row, column, tile]`, or all of `fill` with those changed. */
export function stateWith(tiles, changes = {}, fill = null) {
  const cells = new Array(CELL_COUNT).fill(fill);
  for (const [row, column, tile] of tiles) cells[cellAt(row, column)] = tile;
  return { ...rules.start({ board: boardOfSeed(0), seats: ['human', 'human'] }), cells, ...changes };
}

/** Plays at random, with a timeout now and then, and shows each step to `watch`. */
export function randomMatch(seed, watch = () => {}, seats = ['human', 'human']) {
  const random = new Random(seed);
  const match = new Match(rules, { board: boardOfSeed(seed), seats });
  while (!match.state.over) {
    const before = match.state;
    const input =
      random.integer(0, 30) === 0
        ? { timeout: random.pick(lineOf(before)) }
        : { take: random.pick(legalMoves(before)) };
    match.play(input);
    watch(before, input, match.state);
  }
  return match;
}

export function positionText({ player, cursor, scores, cells }) {
  return [player + 1, Math.floor(cursor / 13), cursor % 13, ...scores, ...cells.map((cell) => cell ?? '.')].join(' ');
}
