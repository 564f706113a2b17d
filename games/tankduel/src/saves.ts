import type { KeptGamesSpec, RecordSpec } from '@retro/cabinet';
import { integerSchema } from '@retro/core';
import * as v from 'valibot';
import type { Pair } from './rules/arena.ts';
import { type Colours, coloursSchema, DEFAULT_COLOURS } from './rules/colours.ts';
import {
  type Deal,
  DIFFICULTIES,
  type Difficulty,
  LEVELS,
  type Level,
  MATCH_LENGTHS,
  type MatchLength,
} from './rules/deal.ts';
import { MAP_CHOICES, type MapChoice } from './rules/map-choice.ts';
import { rules } from './rules/rules.ts';
import type { Event, State } from './rules/state.ts';

const count = integerSchema(0, Number.MAX_SAFE_INTEGER);

export const COLOURS: RecordSpec<Colours> = { name: 'colours', schema: coloursSchema, initial: DEFAULT_COLOURS };

export const TUTORIAL_SEEN: RecordSpec<boolean> = { name: 'tutorial-seen', schema: v.boolean(), initial: false };

export interface Setup {
  readonly map: MapChoice;
  readonly difficulty: Difficulty;
  readonly firstTo: MatchLength;
  readonly level: Level;
}

export const SETUP: RecordSpec<Setup> = {
  name: 'setup',
  schema: v.object({
    map: v.picklist(MAP_CHOICES),
    difficulty: v.picklist(DIFFICULTIES),
    firstTo: v.picklist(MATCH_LENGTHS),
    level: v.picklist(LEVELS),
  }),
  initial: { map: 1, difficulty: 'normal', firstTo: 1, level: 'recruit' },
};

export type Results = Readonly<Partial<Record<Level, { readonly won: number; readonly lost: number }>>>;

/** Duels against each level of the computer. */
export const RESULTS: RecordSpec<Results> = {
  name: 'results',
  schema: v.record(v.picklist(LEVELS), v.object({ won: count, lost: count })),
  initial: {},
};

/** A match of several rounds, as it stood after the last one, with the series that it belongs to. */
export const KEPT_MATCHES: KeptGamesSpec<Deal, State, number, Event, Pair<number>> = {
  rules,
  extraSchema: v.strictTuple([count, count]),
  title: 'Tank Duel',
  query: 'resume',
};
