import { type Day, daySchema, integerTextSchema } from '@retro/core';
import * as v from 'valibot';
import { MODES } from './rules/course.ts';
import { type Deal, dailyDeal, MAX_SEED } from './rules/rules.ts';

/** A course, and the day whose challenge it is, if any. */
export interface Flight {
  readonly deal: Deal;
  readonly day?: Day;
}

export function dailyFlight(day: Day): Flight {
  return { deal: dailyDeal(day), day };
}

export function queryOf({ deal, day }: Flight): string {
  return day ? `daily=${day}` : `mode=${deal.mode}&seed=${deal.seed}`;
}

/** A link with a mode and no seed gets a new course. One that names nothing asks for no flight. */
export function linkSchema(freshSeed: () => number): v.GenericSchema<unknown, Flight | undefined> {
  return v.pipe(
    v.object({
      mode: v.optional(v.picklist(MODES, `must be ${MODES.join(' or ')}`)),
      seed: v.optional(integerTextSchema(0, MAX_SEED)),
      daily: v.optional(daySchema),
    }),
    v.transform(({ mode, seed, daily }): Flight | undefined => {
      if (daily) return dailyFlight(daily);
      if (mode === undefined && seed === undefined) return undefined;
      return { deal: { mode: mode ?? 'classic', seed: seed ?? freshSeed() } };
    }),
  );
}
