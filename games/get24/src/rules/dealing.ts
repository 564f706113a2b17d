import { type Day, dailySeed, Random } from '@retro/core';
import { answersTable } from '../generated/answers-table.ts';
import { difficultyOf } from './advice.ts';
import { allHands, type Hand, sorted } from './hands.ts';
import { formatTerm } from './notation.ts';
import { type Deal, MAX_STREAK_HANDS, STREAK_SECONDS } from './rules.ts';
import { solve } from './solver.ts';
import { HIGHEST_TABLE_CARD, parseRecord, splitRecords } from './table.ts';

export const HIGHEST_CHOICES = [9, 10, 13] as const;
export const DAILY_CHALLENGE = 'get24';
const DAILY_SECONDS = 180;

export interface Deck {
  readonly highest: (typeof HIGHEST_CHOICES)[number];
  readonly solvableOnly: boolean;
}

const TABLE = splitRecords(answersTable).map(parseRecord);

/** The table's answer for a hand of digits, and the solver's for any other. */
export function referenceAnswer(hand: Hand): string | undefined {
  const digits = sorted(hand).join();
  const record = TABLE.find((candidate) => candidate.hand.join() === digits);
  return record ? record.answer : solve(hand).map(formatTerm)[0];
}

/** Different hands, each as likely as any other, with their cards in any order. */
export function dealHands(random: Random, { highest, solvableOnly }: Deck, count: number): Hand[] {
  const fromTable = highest === HIGHEST_TABLE_CARD;
  const candidates = fromTable
    ? TABLE.filter(({ answer }) => answer || !solvableOnly).map(({ hand }) => hand)
    : allHands(highest);
  const hands: Hand[] = [];
  for (const hand of random.shuffled(candidates)) {
    if (hands.length === count) break;
    if (fromTable || !solvableOnly || solve(hand).length > 0) hands.push(random.shuffled(hand));
  }
  return hands;
}

export function roundDeal(seed: number, deck: Deck, seconds: number): Deal {
  return { hands: dealHands(new Random(seed), deck, 1), seconds, streak: false };
}

export function streakDeal(seed: number, deck: Deck): Deal {
  return { hands: dealHands(new Random(seed), deck, MAX_STREAK_HANDS), seconds: STREAK_SECONDS, streak: true };
}

/** The hardest of a few solvable hands. */
export function dailyDeal(day: Day): Deal {
  const hands = dealHands(new Random(dailySeed(DAILY_CHALLENGE, day)), { highest: 9, solvableOnly: true }, 6);
  const hardest = hands.toSorted((first, second) => difficultyOf(second) - difficultyOf(first));
  return { hands: hardest.slice(0, 1), seconds: DAILY_SECONDS, streak: false };
}
