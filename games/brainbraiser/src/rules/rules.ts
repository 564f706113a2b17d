import { integerSchema, type Rules, type Step } from '@retro/core';
import * as v from 'valibot';
import {
  boardSchema,
  CELL_COUNT,
  legalMoves,
  lineOf,
  otherPlayer,
  type Player,
  type Position,
  tilesOf,
} from './board.ts';

const TIMEOUT_BONUS = 15;
export const DEAD_END_BONUS = 25;
/** What an X gives the Amiga 1990 instead of a swap. */
export const PRIVILEGE_POINTS = 10;

export const LEVELS = ['amiga', 'easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];
export const SEATS = ['human', ...LEVELS] as const;
export type Seat = (typeof SEATS)[number];

export interface Deal {
  readonly board: string;
  readonly seats: readonly [Seat, Seat];
}

/** Takes a cell, or lets the clock run out with the cursor on one. */
export type Input = { readonly take: number } | { readonly timeout: number };

export type Event =
  | { readonly type: 'number' | 'privilege' | 'timeout' | 'deadEnd'; readonly player: Player; readonly points: number }
  | { readonly type: 'swap' | 'flip' | 'taken' | 'offLine'; readonly player: Player };

export interface State extends Position {
  readonly seats: Deal['seats'];
  readonly owners: readonly (Player | null)[];
  /** Then `player` is the one who had no cell left. */
  readonly over: boolean;
  /** What the last input did, for the view to animate. */
  readonly events: readonly Event[];
}

function withPoints(state: State, player: Player, points: number): State {
  const added = (seat: Player): number => Math.max(0, state.scores[seat] + (seat === player ? points : 0));
  return { ...state, scores: [added(0), added(1)] };
}

function take(before: State, cell: number): Step<State, Event> {
  const { player, scores, seats } = before;
  const tile = before.cells[cell];
  const state = { ...before, cells: before.cells.with(cell, null), owners: before.owners.with(cell, player) };
  if (tile === 0) {
    const cells = state.cells.map((other) => (typeof other === 'number' ? 0 - other : other));
    return { state: { ...state, cells }, events: [{ type: 'flip', player }] };
  }
  if (typeof tile === 'number') return scored(state, 'number', player, tile);
  if (seats[player] === 'amiga') return scored(state, 'privilege', player, PRIVILEGE_POINTS);
  return { state: { ...state, scores: [scores[1], scores[0]] }, events: [{ type: 'swap', player }] };
}

function scored(
  state: State,
  type: Extract<Event, { points: number }>['type'],
  player: Player,
  points: number,
): Step<State, Event> {
  return { state: withPoints(state, player, points), events: [{ type, player, points }] };
}

function handOver({ state: moved, events }: Step<State, Event>, cursor: number): Step<State, Event> {
  const state = { ...moved, events, cursor, player: otherPlayer(moved.player) };
  if (legalMoves(state).length > 0) return { state, events };
  const end = scored({ ...state, over: true }, 'deadEnd', moved.player, DEAD_END_BONUS);
  const all = [...events, ...end.events];
  return { state: { ...end.state, events: all }, events: all };
}

/** Who is ahead, if anyone. */
export function leaderOf({ scores }: Position): Player | undefined {
  if (scores[0] === scores[1]) return undefined;
  return scores[0] > scores[1] ? 0 : 1;
}

const cellSchema = integerSchema(0, CELL_COUNT - 1);

export const rules: Rules<Deal, State, Input, Event> = {
  name: 'brainbraiser',
  version: 1,
  dealSchema: v.object({ board: boardSchema, seats: v.strictTuple([v.picklist(SEATS), v.picklist(SEATS)]) }),
  inputSchema: v.union([v.strictObject({ take: cellSchema }), v.strictObject({ timeout: cellSchema })]),

  start({ board, seats }) {
    const cells = tilesOf(board);
    return {
      cells,
      owners: cells.map(() => null),
      cursor: 0,
      player: 0,
      scores: [0, 0],
      seats,
      over: false,
      events: [],
    };
  },

  step(state, input) {
    const { player } = state;
    const cell = 'take' in input ? input.take : input.timeout;
    if (state.over) return { state, events: [] };
    if (!lineOf(state).includes(cell)) return { state, events: [{ type: 'offLine', player }] };
    if ('timeout' in input) return handOver(scored(state, 'timeout', otherPlayer(player), TIMEOUT_BONUS), cell);
    if (state.cells[cell] === null) return { state, events: [{ type: 'taken', player }] };
    return handOver(take(state, cell), cell);
  },

  result(state) {
    if (!state.over) return undefined;
    const winner = leaderOf(state);
    const scores = `${Math.max(...state.scores)} to ${Math.min(...state.scores)}`;
    return winner === undefined ? `A draw, ${scores}` : `Player ${winner + 1} wins, ${scores}`;
  },
};
