import { range } from '@retro/core';
import type { Hand } from './hands.ts';

export const RECORD_LENGTH = 16;
export const NO_ANSWER = '00000000000';
export const HIGHEST_TABLE_CARD = 9;

export interface TableRecord {
  readonly hand: Hand;
  readonly answer: string | undefined;
}

/** Four digits, an answer of eleven characters, and the `$` that ends a DOS string. */
export function formatRecord({ hand, answer = NO_ANSWER }: TableRecord): string {
  return `${hand.join('')}${answer}$`;
}

export function splitRecords(table: string): string[] {
  return range(Math.ceil(table.length / RECORD_LENGTH)).map((index) =>
    table.slice(index * RECORD_LENGTH, (index + 1) * RECORD_LENGTH),
  );
}

export function parseRecord(record: string): TableRecord {
  const answer = record.slice(4, RECORD_LENGTH - 1);
  return { hand: [...record.slice(0, 4)].map(Number), answer: answer === NO_ANSWER ? undefined : answer };
}
