import type { KeptGamesSpec, RecordSpec } from '@retro/cabinet';
import { type Day, daySchema, integerSchema } from '@retro/core';
import * as v from 'valibot';
import { type Deck, HIGHEST_CHOICES } from './rules/dealing.ts';
import { type Deal, type Event, type Input, MAX_SECONDS, rules, type State } from './rules/rules.ts';

export interface Options extends Deck {
  readonly seconds: number;
}

const deckEntries = { highest: v.picklist(HIGHEST_CHOICES), solvableOnly: v.boolean() };

export const OPTIONS: RecordSpec<Options> = {
  name: 'options',
  schema: v.object({ ...deckEntries, seconds: integerSchema(1, MAX_SECONDS) }),
  initial: { highest: 9, solvableOnly: false, seconds: 60 },
};

/** The longest streak with each deck, by `deckName`. */
export const BEST_STREAKS: RecordSpec<Readonly<Record<string, number>>> = {
  name: 'best-streaks',
  schema: v.record(v.string(), v.number()),
  initial: {},
};

export function deckName({ highest, solvableOnly }: Deck): string {
  return `1–${highest}${solvableOnly ? ', solvable' : ''}`;
}

/** What a game counts towards. */
export interface Occasion {
  /** The deck of a streak that can set a best. */
  readonly deck?: Deck;
  readonly daily?: Day;
}

export const UNFINISHED: KeptGamesSpec<Deal, State, Input, Event, Occasion & { readonly elapsed: number }> = {
  rules,
  extraSchema: v.object({
    deck: v.optional(v.object(deckEntries)),
    daily: v.optional(daySchema),
    elapsed: integerSchema(0, 2 ** 31),
  }),
  title: 'Get24',
  query: 'resume',
};
