import { itemAt, range } from '@retro/core';
import { otherSide, type Side } from '../../two-player/rules/sides.ts';
import { LINES, ownersOf, POINTS, pointAt, rowThrough, SIZE, type State, turnIn } from '../rules/rules.ts';

// By the number of stones that touch a point along its best line.
const BLOCKING = [0, 200, 400, 2000, 10_000];
const ATTACKING = [0, 220, 420, 2100, 20_000];

/** UpUpOS's rule: the point with the highest single value, then the better other value, then the first by columns. */
export function originalMove(state: State): number {
  if (state.stones.length === 0) return POINTS >> 1;
  const owners = ownersOf(state.stones);
  const worth = (point: number, side: Side, values: readonly number[]): number => {
    const touching = Math.max(...LINES.map((line) => rowThrough(owners, point, side, line).length - 1));
    return itemAt(values, Math.min(touching, 4));
  };
  const ranked = range(POINTS)
    .map((index) => pointAt({ x: Math.floor(index / SIZE), y: index % SIZE }))
    .filter((point) => owners[point] === undefined)
    .map((point) => {
      const values = [worth(point, turnIn(state), ATTACKING), worth(point, otherSide(turnIn(state)), BLOCKING)];
      return { point, high: Math.max(...values), low: Math.min(...values) };
    })
    .sort((first, second) => second.high - first.high || second.low - first.low);
  return itemAt(ranked, 0).point;
}
