import { integerSchema, itemAt, Random, type RandomState, type Rules, range, type Seed } from '@retro/core';
import * as v from 'valibot';
import { cellsWith, withCell } from '../../shared/rules/cells.ts';
import { type Board, ballsInLines, CELLS, COLOURS, EMPTY, FIVES_THROUGH, pathTo, routesFrom } from './board.ts';

export interface Deal {
  readonly board: Board;
  /** Decides the balls to come. */
  readonly seed: number;
  /** Whether a path may take diagonal steps. */
  readonly diagonal: boolean;
}

export type Input = readonly [from: number, to: number];

export interface Ball {
  readonly cell: number;
  readonly colour: string;
}

/** Balls that came or went together. `board` has them on it. */
export interface Phase {
  readonly kind: 'cleared' | 'spawned';
  readonly cells: readonly number[];
  readonly board: Board;
}

export type Refusal = 'noBall' | 'taken' | 'noPath' | 'over';

export type Event = { readonly kind: 'moved' } | { readonly kind: 'refused'; readonly reason: Refusal } | Phase;

export interface State {
  readonly board: Board;
  readonly diagonal: boolean;
  readonly random: RandomState;
  /** What comes after a move that makes no line. A ball whose cell is taken by then lands elsewhere. */
  readonly next: readonly Ball[];
  readonly score: number;
  /** The last move: the ball's path, and what followed. */
  readonly path: readonly number[];
  readonly phases: readonly Phase[];
}

const SPAWNED_AT_ONCE = 3;
const MAX_SEED = 2 ** 31 - 1;

export function pointsFor(balls: number): number {
  return 10 + 2 * (balls - 5);
}

/** An opening with no line in it. */
export function dealBalls(count: number, diagonal: boolean, seed: Seed): Deal {
  const random = new Random(seed);
  let board = EMPTY.repeat(CELLS);
  for (const cell of random.shuffled(range(CELLS)).slice(0, count)) {
    const boards = COLOURS.map((colour) => withCell(board, cell, colour));
    const lineless = boards.filter((candidate) => ballsInLines(candidate, FIVES_THROUGH[cell]).length === 0);
    // All seven colours are ruled out only by seven runs of four that end at this cell.
    if (lineless.length === 0) return dealBalls(count, diagonal, `${seed}+`);
    board = random.pick(lineless);
  }
  return { board, diagonal, seed: random.integer(0, MAX_SEED) };
}

function comingBalls(board: Board, random: Random): Ball[] {
  const free = cellsWith(board, EMPTY);
  return range(Math.min(SPAWNED_AT_ONCE, free.length)).map(() => ({
    cell: itemAt(free.splice(random.integer(0, free.length - 1), 1), 0),
    colour: random.pick(COLOURS),
  }));
}

function spawned(before: Board, balls: readonly Ball[], random: Random): Phase {
  let board = before;
  // A displaced ball goes last, so that it takes no cell that another was promised.
  const inOrder = balls.toSorted(
    (one, other) => Number(before[one.cell] !== EMPTY) - Number(before[other.cell] !== EMPTY),
  );
  const cells = inOrder.map(({ cell, colour }) => {
    const place = board[cell] === EMPTY ? cell : random.pick(cellsWith(board, EMPTY));
    board = withCell(board, place, colour);
    return place;
  });
  return { kind: 'spawned', cells, board };
}

export function isOver({ board }: State): boolean {
  return !board.includes(EMPTY);
}

function afterMove(state: State, path: readonly number[], moved: Board): State {
  const random = new Random(state.random);
  const phases: Phase[] = [];
  let { next, score } = state;
  let board = moved;
  const clearLines = (): boolean => {
    const cells = ballsInLines(board);
    if (cells.length === 0) return false;
    phases.push({ kind: 'cleared', cells, board });
    score += pointsFor(cells.length);
    board = cells.reduce((cleared, cell) => withCell(cleared, cell, EMPTY), board);
    return true;
  };
  // An empty board gets its balls even after a line: there would be nothing to move.
  for (let due = !clearLines(); due || cellsWith(board, EMPTY).length === CELLS; due = false) {
    const phase = spawned(board, next, random);
    phases.push(phase);
    board = phase.board;
    clearLines();
    next = comingBalls(board, random);
  }
  if (next.length < SPAWNED_AT_ONCE && phases.every(({ kind }) => kind === 'cleared')) {
    const reserved = next.reduce((taken, { cell, colour }) => withCell(taken, cell, colour), board);
    next = [...next, ...comingBalls(reserved, random)].slice(0, SPAWNED_AT_ONCE);
  }
  return { ...state, board, next, score, path, phases, random: random.state };
}

const cellSchema = integerSchema(0, CELLS - 1);

export const rules: Rules<Deal, State, Input, Event> = {
  name: 'colorball',
  version: 1,
  dealSchema: v.object({
    board: v.pipe(
      v.string(),
      v.regex(/^[.A-G]{81}$/, 'must be 81 cells, each a dot or a letter from A to G'),
      v.regex(/[A-G]/, 'must hold a ball'),
      v.check((board) => ballsInLines(board).length === 0, 'must not begin with a line of five'),
    ),
    seed: integerSchema(0, MAX_SEED),
    diagonal: v.boolean(),
  }),
  inputSchema: v.strictTuple([cellSchema, cellSchema]),

  start({ board, seed, diagonal }) {
    const random = new Random(seed);
    return { board, diagonal, next: comingBalls(board, random), random: random.state, score: 0, path: [], phases: [] };
  },

  step(state, [from, to]) {
    const { board } = state;
    const refused = (reason: Refusal) => ({ state, events: [{ kind: 'refused', reason } as const] });
    if (isOver(state)) return refused('over');
    if (board[from] === EMPTY) return refused('noBall');
    if (board[to] !== EMPTY) return refused('taken');
    const path = pathTo(routesFrom(board, from, state.diagonal), to);
    if (path.length === 1) return refused('noPath');
    const after = afterMove(state, path, withCell(withCell(board, from, EMPTY), to, board.charAt(from)));
    return { state: after, events: [{ kind: 'moved' }, ...after.phases] };
  },

  result: (state) => (isOver(state) ? `The board is full. Final score: ${state.score}.` : undefined),
};
