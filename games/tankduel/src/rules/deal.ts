import { integerSchema } from '@retro/core';
import * as v from 'valibot';
import { type Arena, arenaSchema } from './arena.ts';
import { type Colours, coloursSchema } from './colours.ts';

export const DIFFICULTIES = ['easy', 'normal', 'hard', 'expert'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
export const REBOUNDS: Readonly<Record<Difficulty, number>> = { easy: 0, normal: 1, hard: 3, expert: 5 };

export const MATCH_LENGTHS = [1, 3, 5] as const;
export type MatchLength = (typeof MATCH_LENGTHS)[number];

/** The computer's levels, weakest first. */
export const LEVELS = ['recruit', 'veteran', 'ace'] as const;
export type Level = (typeof LEVELS)[number];

export const MAX_SEED = 2 ** 32;

export interface Deal {
  readonly arena: Arena;
  readonly difficulty: Difficulty;
  readonly firstTo: MatchLength;
  readonly colours: Colours;
  /** Who drives the second tank. The computer's buttons are recorded like a person's. */
  readonly opponent: Level | 'human';
  /** For the computer's whims. */
  readonly seed: number;
}

export const dealSchema: v.GenericSchema<unknown, Deal> = v.object({
  arena: arenaSchema,
  difficulty: v.picklist(DIFFICULTIES),
  firstTo: v.picklist(MATCH_LENGTHS),
  colours: coloursSchema,
  opponent: v.picklist([...LEVELS, 'human']),
  seed: integerSchema(0, MAX_SEED),
});
