import { integerSchema, itemAt, type Rules, type Step } from '@retro/core';
import * as v from 'valibot';
import { hintsFor } from './advice.ts';
import { type Hand, HIGHEST_CARD } from './hands.ts';
import { judge, type Verdict } from './verdict.ts';

export const MAX_SECONDS = 3600;
export const MAX_ANSWER_LENGTH = 200;
export const MAX_STREAK_HANDS = 200;
export const STREAK_SECONDS = 90;
/** What a solved hand adds to a streak's clock, and what a hint or a false 0 takes off. */
export const STREAK_STAKE_SECONDS = 15;

export interface Deal {
  /** One for a round. A streak goes on to the next for as long as time lasts. */
  readonly hands: readonly Hand[];
  readonly seconds: number;
  readonly streak: boolean;
}

/** `at` is the milliseconds of play so far. `wait` lets the rules see that time has passed. */
export type Input = { readonly at: number } & (
  | { readonly kind: 'answer'; readonly text: string }
  | { readonly kind: 'hint' | 'give-up' | 'wait' }
);

export type Event = 'wrong' | 'hint' | 'solved' | 'won' | 'lost';

export interface State {
  readonly deal: Deal;
  readonly solved: number;
  readonly now: number;
  readonly deadline: number;
  /** Taken on this hand. */
  readonly hints: number;
  /** The reply to the last input. */
  readonly reply: (Verdict & { readonly text: string }) | { readonly kind: 'hint'; readonly message: string } | null;
  readonly outcome: 'won' | 'lost' | null;
}

export function currentHand({ deal, solved }: State): Hand {
  return itemAt(deal.hands, Math.min(solved, deal.hands.length - 1));
}

function lost(state: State): Step<State, Event> {
  return { state: { ...state, outcome: 'lost' }, events: ['lost'] };
}

/** In a streak, moves the deadline by the stake, which may end the game. */
function staked(state: State, stakes: number, event: Event): Step<State, Event> {
  const deadline = Math.max(state.now, state.deadline + (state.deal.streak ? stakes * STREAK_STAKE_SECONDS * 1000 : 0));
  return deadline > state.now ? { state: { ...state, deadline }, events: [event] } : lost({ ...state, deadline });
}

function answered(state: State, text: string): Step<State, Event> {
  const reply = { ...judge(currentHand(state), text), text };
  if (reply.kind !== 'right') return staked({ ...state, reply }, reply.kind === 'false-claim' ? -1 : 0, 'wrong');
  const next = { ...state, reply, solved: state.solved + 1 };
  if (next.solved === state.deal.hands.length) return { state: { ...next, outcome: 'won' }, events: ['won'] };
  return staked({ ...next, hints: 0 }, 1, 'solved');
}

function hinted(state: State): Step<State, Event> {
  const all = hintsFor(currentHand(state));
  const hints = Math.min(state.hints + 1, all.length);
  return staked(
    { ...state, hints, reply: { kind: 'hint', message: itemAt(all, hints - 1) } },
    state.hints - hints,
    'hint',
  );
}

const at = integerSchema(0, 2 ** 31);

export const rules: Rules<Deal, State, Input, Event> = {
  name: 'get24',
  version: 1,
  dealSchema: v.object({
    hands: v.pipe(
      v.array(v.pipe(v.array(integerSchema(1, HIGHEST_CARD)), v.length(4))),
      v.minLength(1),
      v.maxLength(MAX_STREAK_HANDS),
    ),
    seconds: integerSchema(1, MAX_SECONDS),
    streak: v.boolean(),
  }),
  inputSchema: v.variant('kind', [
    v.object({ kind: v.literal('answer'), at, text: v.pipe(v.string(), v.maxLength(MAX_ANSWER_LENGTH)) }),
    v.object({ kind: v.picklist(['hint', 'give-up', 'wait']), at }),
  ]),

  start: (deal) => ({ deal, solved: 0, now: 0, deadline: deal.seconds * 1000, hints: 0, reply: null, outcome: null }),

  step(state, input) {
    if (state.outcome || input.at < state.now) return { state, events: [] };
    const present = { ...state, now: Math.min(input.at, state.deadline) };
    if (input.at >= state.deadline || input.kind === 'give-up') return lost(present);
    if (input.kind === 'answer') return answered(present, input.text);
    return input.kind === 'hint' ? hinted(present) : { state, events: [] };
  },

  result({ outcome, deal, solved }) {
    if (!outcome) return undefined;
    if (deal.streak) return `Streak over: ${solved} ${solved === 1 ? 'hand' : 'hands'} solved.`;
    return outcome === 'won' ? 'Great! You win the game!' : 'Sorry, you lost the game!';
  },
};
