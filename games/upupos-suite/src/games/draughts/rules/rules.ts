import { messageOf, type Rules } from '@retro/core';
import * as v from 'valibot';
import { SEAT_SCHEMAS, type Seats } from '../../two-player/rules/seats.ts';
import { otherSide, type Side, sideName } from '../../two-player/rules/sides.ts';
import { legalMoves } from './moves.ts';
import { formatFen, formatMove, parseFen } from './notation.ts';
import {
  crowns,
  type Move,
  OPENING,
  type Position,
  piecesOf,
  QUIET_PLIES_TO_DRAW,
  quietPositionsAfter,
  samePosition,
  VARIANTS,
  type Variant,
} from './position.ts';

export interface Deal extends Seats {
  readonly variant: Variant;
  /** A start other than the usual one. */
  readonly fen?: string;
}

export interface Ending {
  readonly winner?: Side;
  readonly reason: 'captured' | 'blocked' | 'repetition' | 'stalled';
}

export interface State {
  readonly deal: Deal;
  readonly position: Position;
  /** The positions since the last capture or move of a man, oldest first, without the present one. */
  readonly earlier: readonly Position[];
  readonly played: readonly string[];
  readonly last?: Move;
  readonly ending?: Ending;
}

/** A move as `formatMove` writes it. */
export type Input = string;

export type Event =
  { readonly type: 'moved'; readonly move: Move; readonly crowned: boolean } | { readonly type: 'refused' };

const fenSchema = v.pipe(
  v.string(),
  v.maxLength(200),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return formatFen(parseFen(dataset.value));
    } catch (error) {
      addIssue({ message: messageOf(error) });
      return NEVER;
    }
  }),
);

function endingOf(position: Position, earlier: readonly Position[], variant: Variant): Ending | undefined {
  const { turn } = position;
  for (const side of [turn, otherSide(turn)]) {
    if (piecesOf(position, side) === 0) return { winner: otherSide(side), reason: 'captured' };
  }
  if (legalMoves(position, variant).length === 0) return { winner: otherSide(turn), reason: 'blocked' };
  if (earlier.filter((past) => samePosition(past, position)).length >= 2) return { reason: 'repetition' };
  return earlier.length >= QUIET_PLIES_TO_DRAW ? { reason: 'stalled' } : undefined;
}

export function startOf({ fen }: Deal): Position {
  return fen === undefined ? OPENING : parseFen(fen);
}

export function movesIn({ ending, position, deal }: State): Move[] {
  return ending ? [] : legalMoves(position, deal.variant);
}

export const rules: Rules<Deal, State, Input, Event> = {
  name: 'draughts',
  version: 1,
  dealSchema: v.object({
    ...SEAT_SCHEMAS,
    variant: v.picklist(VARIANTS, 'must be house or english'),
    fen: v.optional(fenSchema),
  }),
  inputSchema: v.pipe(v.string(), v.maxLength(40)),

  start(deal) {
    const position = startOf(deal);
    return { deal, position, earlier: [], played: [], ending: endingOf(position, [], deal.variant) };
  },

  step(state, input) {
    const move = movesIn(state).find((legal) => formatMove(legal) === input);
    if (!move) return { state, events: [{ type: 'refused' }] };
    const { deal, position } = state;
    const earlier = quietPositionsAfter(state.earlier, position, move);
    const ending = endingOf(move.after, earlier, deal.variant);
    return {
      state: { deal, position: move.after, earlier, played: [...state.played, input], last: move, ending },
      events: [{ type: 'moved', move, crowned: crowns(position, move) }],
    };
  },

  result({ ending }) {
    if (!ending) return undefined;
    const { winner, reason } = ending;
    if (winner === undefined) {
      return reason === 'repetition'
        ? 'Drawn: the same position came up three times.'
        : 'Drawn: 40 moves each with no capture and no move of a man.';
    }
    return `${sideName(winner)} wins: ${sideName(otherSide(winner))} has no ${reason === 'captured' ? 'pieces' : 'move'} left.`;
  },
};
