import { integerTextSchema } from '@retro/core';
import * as v from 'valibot';
import { boardSchema } from './rules/board.ts';
import { type Deal, SEATS } from './rules/rules.ts';
import { MAX_CLOCK, SIDES, UNTIMED } from './setup.ts';

export const RESUME_QUERY = 'resume';

export const LINK = v.object({
  [RESUME_QUERY]: v.optional(v.string()),
  deal: v.optional(boardSchema),
  seed: v.optional(integerTextSchema(0, 2 ** 32)),
  opponent: v.optional(v.picklist(SEATS, `must be one of ${SEATS.join(', ')}`)),
  side: v.optional(v.picklist(SIDES, `must be ${SIDES.join(' or ')}`), 'rows'),
  clock: v.optional(integerTextSchema(UNTIMED, MAX_CLOCK)),
});

export function dealQuery({ board, seats }: Deal, clock: number): string {
  const players = seats[0] === 'human' ? `opponent=${seats[1]}` : `opponent=${seats[0]}&side=columns`;
  return `deal=${board}&${players}&clock=${clock}`;
}
