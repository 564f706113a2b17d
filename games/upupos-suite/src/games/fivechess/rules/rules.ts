import { integerSchema, type Point, type Rules } from '@retro/core';
import * as v from 'valibot';
import { SEAT_SCHEMAS, type Seats } from '../../two-player/rules/seats.ts';
import { type Side, sideName } from '../../two-player/rules/sides.ts';

export const SIZE = 15;
export const POINTS: number = SIZE * SIZE;

export const LINES: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: 1, y: 1 },
  { x: 1, y: -1 },
];

export type Deal = Seats;

/** A point's index in reading order. */
export type Input = number;

export interface State {
  readonly deal: Deal;
  /** In the order of play, so Black's are at the even places. */
  readonly stones: readonly number[];
  /** Each winning row that the last stone made, from end to end. */
  readonly fives: readonly (readonly number[])[];
}

export interface Event {
  readonly type: 'placed' | 'taken' | 'over';
  readonly point: number;
}

/** From 0 at the top left. */
export function placeOf(point: number): Point {
  return { x: point % SIZE, y: Math.floor(point / SIZE) };
}

export function pointAt({ x, y }: Point): number {
  return y * SIZE + x;
}

/** The column, then the row, from 1: as a move is typed. */
export function nameOf(point: number): string {
  const { x, y } = placeOf(point);
  return `${x + 1},${y + 1}`;
}

/** Whose move has this place in the order of play, from 0. */
export function sideOfMove(index: number): Side {
  return (index % 2) as Side;
}

export function turnIn({ stones }: State): Side {
  return sideOfMove(stones.length);
}

/** By point. */
export function ownersOf(stones: readonly number[]): (Side | undefined)[] {
  const owners = new Array<Side | undefined>(POINTS).fill(undefined);
  for (const [index, point] of stones.entries()) owners[point] = sideOfMove(index);
  return owners;
}

/** A point, with the unbroken stones of a side that touch it along a line, from end to end. */
export function rowThrough(owners: readonly (Side | undefined)[], point: number, side: Side, line: Point): number[] {
  const reach = (way: 1 | -1): number[] => {
    const found: number[] = [];
    for (let { x, y } = placeOf(point); ; found.push(pointAt({ x, y }))) {
      x += way * line.x;
      y += way * line.y;
      if (x < 0 || x >= SIZE || owners[pointAt({ x, y })] !== side) return found;
    }
  };
  return [...reach(-1).reverse(), point, ...reach(1)];
}

export function winnerOf({ stones, fives }: State): Side | undefined {
  return fives.length > 0 ? sideOfMove(stones.length - 1) : undefined;
}

export function isOver({ stones, fives }: State): boolean {
  return fives.length > 0 || stones.length === POINTS;
}

export const rules: Rules<Deal, State, Input, Event> = {
  name: 'fivechess',
  version: 1,
  dealSchema: v.object(SEAT_SCHEMAS),
  inputSchema: integerSchema(0, POINTS - 1),

  start: (deal) => ({ deal, stones: [], fives: [] }),

  step(state, point) {
    if (isOver(state)) return { state, events: [{ type: 'over', point }] };
    if (state.stones.includes(point)) return { state, events: [{ type: 'taken', point }] };
    const owners = ownersOf(state.stones);
    const fives = LINES.map((line) => rowThrough(owners, point, turnIn(state), line)).filter((row) => row.length >= 5);
    return { state: { ...state, stones: [...state.stones, point], fives }, events: [{ type: 'placed', point }] };
  },

  result(state) {
    const winner = winnerOf(state);
    if (winner === undefined) return isOver(state) ? 'Drawn: the board is full.' : undefined;
    const longest = Math.max(...state.fives.map((row) => row.length));
    return `${sideName(winner)} wins with ${longest} in a row, on move ${Math.ceil(state.stones.length / 2)}.`;
  },
};
