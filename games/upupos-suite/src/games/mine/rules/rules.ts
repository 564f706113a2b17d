import { integerSchema, itemAt, type Rules, type Step } from '@retro/core';
import * as v from 'valibot';
import { cellsWith, withCell } from '../../shared/rules/cells.ts';
import { type FieldSpec, type Layout, MINE, minesAround, mostMines, neighboursOf, unpackLayout } from './field.ts';

export const MIN_SIDE = 5;
export const MAX_WIDTH = 30;
export const MAX_HEIGHT = 24;

export const HIDDEN = '?';
export const FLAG = '*';
export const EXPLODED = 'X';

export interface Deal extends FieldSpec {
  readonly guessFree: boolean;
  /** The first cell and the packed layout. Without them the mines are laid at the first move. */
  readonly laid?: readonly [first: number, layout: string];
}

/** `open` on a number opens its unflagged neighbours, if it has its flags. */
export type Input = readonly ['open' | 'flag', cell: number] | readonly ['lay', first: number, layout: string];

export type Event = 'opened' | 'flagged' | 'unflagged' | 'exploded' | 'guarded' | 'unready' | 'notYet' | 'alreadyOpen';

export interface State {
  readonly deal: Deal;
  /** Empty until the mines are laid. */
  readonly layout: Layout;
  /** What the player sees: `HIDDEN`, `FLAG`, `EXPLODED` or a digit. */
  readonly cells: string;
  readonly flags: number;
  readonly minesFlagged: number;
  readonly safeLeft: number;
  readonly lost: boolean;
  /** The cell of the last move, and how many cells it opened. */
  readonly last: number;
  readonly lastOpened: number;
}

export function isOpen({ cells }: State, cell: number): boolean {
  return cells[cell] !== HIDDEN && cells[cell] !== FLAG;
}

export function isWon({ deal, lost, safeLeft, flags, minesFlagged }: State): boolean {
  return !lost && (safeLeft === 0 || (flags === deal.count && minesFlagged === flags));
}

function isValidLaying(deal: Deal): boolean {
  if (!deal.laid) return true;
  const [first, packed] = deal.laid;
  const area = deal.width * deal.height;
  if (first >= area || packed.length !== Math.ceil(area / 4)) return false;
  const layout = unpackLayout(packed, deal);
  return cellsWith(layout, MINE).length === deal.count && layout[first] !== MINE;
}

function opened(state: State, last: number, chosen: readonly number[]): Step<State, Event> {
  const { deal, layout } = state;
  const cells = [...state.cells];
  const queue = [...chosen];
  let [lastOpened, lost] = [0, false];
  for (const cell of queue) {
    if (cells[cell] !== HIDDEN) continue;
    if (layout[cell] === MINE) {
      cells[cell] = EXPLODED;
      lost = true;
      continue;
    }
    cells[cell] = String(minesAround(deal, layout, cell));
    lastOpened++;
    if (cells[cell] === '0') queue.push(...neighboursOf(deal, cell));
  }
  return {
    state: { ...state, cells: cells.join(''), safeLeft: state.safeLeft - lastOpened, lost, last, lastOpened },
    events: [lost ? 'exploded' : 'opened'],
  };
}

function chorded(state: State, cell: number): Step<State, Event> {
  const around = neighboursOf(state.deal, cell);
  const hidden = around.filter((neighbour) => state.cells[neighbour] === HIDDEN);
  if (hidden.length === 0) return { state, events: ['alreadyOpen'] };
  const flags = around.filter((neighbour) => state.cells[neighbour] === FLAG).length;
  return String(flags) !== state.cells[cell]
    ? { state, events: ['unready'] }
    : opened(state, hidden.length === 1 ? itemAt(hidden, 0) : cell, hidden);
}

function flagged(state: State, cell: number): Step<State, Event> {
  const change = state.cells[cell] === FLAG ? -1 : 1;
  return {
    state: {
      ...state,
      cells: withCell(state.cells, cell, change > 0 ? FLAG : HIDDEN),
      flags: state.flags + change,
      minesFlagged: state.minesFlagged + (state.layout[cell] === MINE ? change : 0),
      last: cell,
      lastOpened: 0,
    },
    events: [change > 0 ? 'flagged' : 'unflagged'],
  };
}

function start(deal: Deal): State {
  const area = deal.width * deal.height;
  const cells = HIDDEN.repeat(area);
  const state = {
    deal,
    layout: '',
    cells,
    flags: 0,
    minesFlagged: 0,
    safeLeft: area - deal.count,
    lost: false,
    last: 0,
    lastOpened: 0,
  };
  if (!deal.laid) return state;
  const [first, packed] = deal.laid;
  return opened({ ...state, layout: unpackLayout(packed, deal) }, first, [first]).state;
}

const cellSchema = integerSchema(0, MAX_WIDTH * MAX_HEIGHT - 1);
const packedSchema = v.pipe(v.string(), v.regex(/^[\da-f]{1,180}$/, 'must be hexadecimal'));

export const rules: Rules<Deal, State, Input, Event> = {
  name: 'mine',
  version: 1,
  dealSchema: v.pipe(
    v.object({
      width: integerSchema(MIN_SIDE, MAX_WIDTH),
      height: integerSchema(MIN_SIDE, MAX_HEIGHT),
      count: integerSchema(1, MAX_WIDTH * MAX_HEIGHT),
      guessFree: v.boolean(),
      laid: v.optional(v.strictTuple([cellSchema, packedSchema])),
    }),
    v.check((deal) => deal.count <= mostMines(deal), 'there are too many mines for the board'),
    v.check((deal) => isValidLaying(deal), 'the mines do not fit the board'),
  ),
  inputSchema: v.union([
    v.strictTuple([v.picklist(['open', 'flag']), cellSchema]),
    v.strictTuple([v.literal('lay'), cellSchema, packedSchema]),
  ]),
  start,

  step(state, input) {
    const cell = input[1];
    if (state.lost || isWon(state) || cell >= state.cells.length) return { state, events: [] };
    if (input[0] === 'lay') {
      const deal: Deal = { ...state.deal, laid: [cell, input[2]] };
      return state.layout === '' && isValidLaying(deal)
        ? { state: start(deal), events: ['opened'] }
        : { state, events: [] };
    }
    if (state.layout === '') return { state, events: ['notYet'] };
    if (isOpen(state, cell)) return input[0] === 'open' ? chorded(state, cell) : { state, events: ['alreadyOpen'] };
    if (input[0] === 'flag') return flagged(state, cell);
    return state.cells[cell] === FLAG ? { state, events: ['guarded'] } : opened(state, cell, [cell]);
  },

  result(state) {
    if (state.lost) return `A mine went off, with ${state.safeLeft} of the safe cells still hidden.`;
    return isWon(state) ? `Every mine is found: ${state.deal.count} in all.` : undefined;
  },
};
