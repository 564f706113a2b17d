import type { RecordSpec } from '@retro/cabinet';
import { integerSchema } from '@retro/core';
import * as v from 'valibot';
import { MODES } from './rules/course.ts';
import { MAX_SEED } from './rules/rules.ts';
import type { Run } from './rules/runs.ts';

const count = integerSchema(0, Number.MAX_SAFE_INTEGER);

export const RUNS: RecordSpec<readonly Run[]> = {
  name: 'runs',
  schema: v.array(
    v.object({
      mode: v.picklist(MODES),
      seed: integerSchema(0, MAX_SEED),
      score: count,
      ticks: count,
      flaps: v.array(count),
    }),
  ),
  initial: [],
};

export const PREFERENCES: RecordSpec<{ readonly ghost: boolean; readonly controller: boolean }> = {
  name: 'preferences',
  schema: v.object({ ghost: v.boolean(), controller: v.boolean() }),
  initial: { ghost: true, controller: false },
};
