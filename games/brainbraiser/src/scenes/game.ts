import { Match } from '@retro/core';
import { type Deal, type Event, type Input, rules, type State } from '../rules/rules.ts';
import type { Sitting } from '../saves.ts';

export interface Game {
  readonly match: Match<Deal, State, Input, Event>;
  readonly extra: Sitting;
}

export function newGame(deal: Deal, clock: number): Game {
  return { match: new Match(rules, deal), extra: { clock, ticksLeft: clock, cursor: 0, helped: false } };
}

/** Every state of a match, from the deal on. */
export function historyOf({ deal, inputs }: Game['match']): State[] {
  let state = rules.start(deal);
  const history = [state];
  for (const input of inputs) {
    state = rules.step(state, input).state;
    history.push(state);
  }
  return history;
}

/** How many inputs lie between now and the last choice that a person made: 0 if there was none. */
export function movesToUndo({ deal, inputs }: Game['match']): number {
  const lastMover = (inputs.length + 1) % 2;
  const count = deal.seats[lastMover] === 'human' ? 1 : 2;
  return count <= inputs.length ? count : 0;
}
