import { daySchema, integerTextSchema } from '@retro/core';
import * as v from 'valibot';
import { HIGHEST_CARD } from './rules/hands.ts';
import { type Deal, MAX_SECONDS } from './rules/rules.ts';

const NOT_A_HAND = `must be four numbers from 1 to ${HIGHEST_CARD}, such as 3,3,8,8`;

const handSchema = v.pipe(
  v.string(),
  v.transform((text) =>
    text
      .normalize('NFKC')
      .trim()
      .split(/[\s,]+/),
  ),
  v.check(
    (cards) => cards.length === 4 && cards.every((card) => v.is(integerTextSchema(1, HIGHEST_CARD), card)),
    NOT_A_HAND,
  ),
  v.transform((cards) => cards.map(Number)),
);

export const LINK = v.object({
  hand: v.optional(handSchema),
  time: v.optional(integerTextSchema(1, MAX_SECONDS)),
  daily: v.optional(daySchema),
  resume: v.optional(v.string()),
});

export function handQuery(hand: readonly number[], { seconds }: Deal): string {
  return `hand=${hand.join()}&time=${seconds}`;
}
