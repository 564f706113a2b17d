import type { SearchBudget } from '@retro/core';
import type { Position } from '../rules/board.ts';
import type { Level, State } from '../rules/rules.ts';
import networks from './generated/networks.json' with { type: 'json' };
import { greedyMove } from './greedy.ts';
import { plainSearchMove } from './plain-search.ts';
import { Search } from './search.ts';

/** networks.json holds the weights of each seat's network, as whole multiples of one over this. */
export const WEIGHT_SCALE = 256;

const EASY_DEPTH = 2;
const MEDIUM_DEPTH = 2;
const PRIVILEGE_HINT_DEPTH = 7;

const searches = networks.map((weights) => new Search(Float64Array.from(weights, (weight) => weight / WEIGHT_SCALE)));

/** The cell that a level takes. The position must have a move. */
export function chooseMove(position: Position, level: Level, budget: SearchBudget): number {
  if (level === 'amiga') return greedyMove(position);
  if (level === 'easy') return plainSearchMove(position, EASY_DEPTH);
  const search = searches[position.player] as Search;
  return search.run(position, budget, level === 'medium' ? MEDIUM_DEPTH : undefined).cell;
}

/** The networks fear an X in the opponent's hands, which is bad advice against the Amiga 1990. */
export function hintFor(state: State, budget: SearchBudget): number {
  return state.seats[1] === 'amiga'
    ? plainSearchMove(state, PRIVILEGE_HINT_DEPTH, true)
    : chooseMove(state, 'hard', budget);
}
