import type { KeptGamesSpec, RecordSpec } from '@retro/cabinet';
import { integerSchema } from '@retro/core';
import * as v from 'valibot';
import { RESUME_QUERY } from './link.ts';
import { manifest } from './manifest.ts';
import { CELL_COUNT } from './rules/board.ts';
import { type Deal, type Event, type Input, LEVELS, type Level, rules, SEATS, type State } from './rules/rules.ts';
import { DEFAULT_SETUP, DEVICES, MAX_CLOCK, type Setup, SIDES, UNTIMED } from './setup.ts';
import { LANGUAGES, type Language } from './words/index.ts';

export const SETUP: RecordSpec<Setup> = {
  name: 'setup',
  schema: v.object({
    opponent: v.picklist(SEATS),
    side: v.picklist(SIDES),
    devices: v.strictTuple([v.picklist(DEVICES), v.picklist(DEVICES)]),
    joysticks: v.picklist([1, 2]),
    timed: v.boolean(),
    clock: integerSchema(1, MAX_CLOCK),
  }),
  initial: DEFAULT_SETUP,
};

/** Until the player chooses, the browser's language counts. */
export const LANGUAGE: RecordSpec<Language | null> = {
  name: 'language',
  schema: v.nullable(v.picklist(LANGUAGES)),
  initial: null,
};

export const RULES_SEEN: RecordSpec<boolean> = { name: 'rules-seen', schema: v.boolean(), initial: false };

/** The levels that were beaten with no undo and no hint. */
export const BEATEN: RecordSpec<readonly Level[]> = {
  name: 'beaten',
  schema: v.array(v.picklist(LEVELS)),
  initial: [],
};

/** What a game in progress has beside its moves. */
export interface Sitting {
  /** Ticks for a move, or `UNTIMED`. */
  readonly clock: number;
  readonly ticksLeft: number;
  readonly cursor: number;
  /** An undo or a hint was used. */
  readonly helped: boolean;
}

export const KEPT_GAMES: KeptGamesSpec<Deal, State, Input, Event, Sitting> = {
  rules,
  extraSchema: v.object({
    clock: integerSchema(UNTIMED, MAX_CLOCK),
    ticksLeft: integerSchema(0, MAX_CLOCK),
    cursor: integerSchema(0, CELL_COUNT - 1),
    helped: v.boolean(),
  }),
  title: manifest.title,
  query: RESUME_QUERY,
};
