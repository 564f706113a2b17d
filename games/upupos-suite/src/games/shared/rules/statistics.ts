import { formatClock } from '@retro/core';
import * as v from 'valibot';
import type { Outcome } from './game.ts';
import type { Notes } from './sitting.ts';

const tallySchema = v.object({
  played: v.number(),
  won: v.number(),
  lost: v.number(),
  drawn: v.number(),
  streak: v.number(),
  longestStreak: v.number(),
  bestMilliseconds: v.optional(v.number()),
  bestScore: v.optional(v.number()),
});

export type Tally = v.InferOutput<typeof tallySchema>;

/** By category. */
export type Statistics = Readonly<Record<string, Tally>>;

export const statisticsSchema: v.GenericSchema<unknown, Statistics> = v.record(v.string(), tallySchema);

export const NO_GAMES: Tally = { played: 0, won: 0, lost: 0, drawn: 0, streak: 0, longestStreak: 0 };

/** The tally after one more finished game. A game with help counts, but sets no record. */
export function tallied(tally: Tally, { kind, score }: Outcome, notes: Notes, timed: boolean): Tally {
  const streak = kind === 'won' ? tally.streak + 1 : 0;
  const next = { ...tally, played: tally.played + 1, streak, longestStreak: Math.max(streak, tally.longestStreak) };
  if (kind !== 'over') next[kind]++;
  if (notes.assisted) return next;
  if (timed && kind === 'won') next.bestMilliseconds = Math.min(notes.milliseconds, tally.bestMilliseconds ?? Infinity);
  if (score) next.bestScore = Math.max(score, tally.bestScore ?? 0);
  return next;
}

export function isRecord(before: Tally, after: Tally): boolean {
  return before.bestMilliseconds !== after.bestMilliseconds || before.bestScore !== after.bestScore;
}

export function formatBest({ bestScore, bestMilliseconds }: Tally): string | undefined {
  return bestMilliseconds === undefined ? bestScore?.toString() : formatClock(bestMilliseconds / 1000);
}

/** A heading row, then a row for each category. Columns with nothing in them are left out. */
export function statisticsTable(statistics: Statistics): string[][] {
  const tallies = Object.entries(statistics);
  const columns: [string, (tally: Tally) => number | string | undefined][] = [
    ['Played', ({ played }) => played],
    ['Won', ({ won }) => won],
    ['Lost', ({ lost }) => lost],
    ['Drawn', ({ drawn }) => drawn],
    ['Best run', ({ longestStreak }) => longestStreak],
    ['Record', formatBest],
  ];
  const shown = columns.filter(([, valueIn]) => tallies.some(([, tally]) => valueIn(tally)));
  return [
    ['Game', ...shown.map(([heading]) => heading)],
    ...tallies.map(([category, tally]) => [category, ...shown.map(([, valueIn]) => String(valueIn(tally) ?? '-'))]),
  ];
}
