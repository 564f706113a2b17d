import { range } from '@retro/core';

export const SIDE = 9;
export const CELLS: number = SIDE * SIDE;
export const EMPTY = '.';
export const COLOURS: readonly string[] = [...'ABCDEFG'];
const LINE_LENGTH = 5;

/** A character a cell in reading order: `EMPTY` or one of `COLOURS`. */
export type Board = string;

type Way = readonly [across: number, down: number];

// biome-ignore format: one direction a pair
const STRAIGHT: readonly Way[] = [[1, 0], [0, 1], [-1, 0], [0, -1]];
// biome-ignore format: one direction a pair
const DIAGONAL: readonly Way[] = [[1, 1], [-1, 1], [1, -1], [-1, -1]];
const LINE_WAYS: readonly Way[] = [...STRAIGHT.slice(0, 2), ...DIAGONAL.slice(0, 2)];

function stepped(cell: number, [across, down]: Way, steps = 1): number | undefined {
  const [x, y] = [(cell % SIDE) + across * steps, Math.floor(cell / SIDE) + down * steps];
  return x >= 0 && x < SIDE && y >= 0 && y < SIDE ? y * SIDE + x : undefined;
}

/** Every five cells in a row, a column or a diagonal. */
const FIVES: readonly (readonly number[])[] = range(CELLS).flatMap((cell) =>
  LINE_WAYS.map((way) => range(LINE_LENGTH).map((steps) => stepped(cell, way, steps))).filter(
    (five): five is number[] => five.every((member) => member !== undefined),
  ),
);

export const FIVES_THROUGH: readonly (readonly (readonly number[])[])[] = range(CELLS).map((cell) =>
  FIVES.filter((five) => five.includes(cell)),
);

/** The balls in lines of five or more, each once. */
export function ballsInLines(board: Board, among: readonly (readonly number[])[] = FIVES): number[] {
  const lines = among.filter((five) =>
    five.every((cell) => board[cell] !== EMPTY && board[cell] === board[five[0] ?? 0]),
  );
  return [...new Set(lines.flat())];
}

/** For each empty cell that a ball can reach, the cell before it on a shortest path. */
export function routesFrom(board: Board, from: number, diagonal: boolean): Map<number, number> {
  const routes = new Map<number, number>();
  const ways = diagonal ? [...STRAIGHT, ...DIAGONAL] : STRAIGHT;
  const queue = [from];
  for (const cell of queue) {
    for (const way of ways) {
      const next = stepped(cell, way);
      if (next === undefined || board[next] !== EMPTY || routes.has(next)) continue;
      routes.set(next, cell);
      queue.push(next);
    }
  }
  return routes;
}

/** Both ends included. Just the destination, if it cannot be reached. */
export function pathTo(routes: ReadonlyMap<number, number>, to: number): number[] {
  const before = routes.get(to);
  return before === undefined ? [to] : [...pathTo(routes, before), to];
}
