import { formatClock, rect, type Size } from '@retro/core';
import type { Sprite } from '@retro/display';
import { DIFFICULTIES, difficultyOf } from '../rules/advice.ts';
import { currentHand, type State } from '../rules/rules.ts';
import { COLOUR } from './colours.ts';
import { blockSprite, STRIP_HEIGHT } from './furniture.ts';
import { textAt } from './lettering.ts';

export const HURRY_SECONDS = 10;

export function secondsLeft(state: State, now: number): number {
  return Math.max(0, Math.ceil((state.deadline - now) / 1000));
}

/** The mode, the hand's rating and the clock, along the top. */
export function strip(state: State, now: number, { width }: Size): Sprite[] {
  const left = secondsLeft(state, now);
  const colour = left <= HURRY_SECONDS ? COLOUR.salmon : COLOUR.lime;
  const difficulty = difficultyOf(currentHand(state));
  const rating = `${'★'.repeat(difficulty + 1)}${'·'.repeat(4 - difficulty)} ${DIFFICULTIES[difficulty]}`;
  const bar = Math.round((width - 4) * Math.min(1, left / state.deal.seconds));
  return [
    textAt(state.deal.streak ? `Streak ${state.solved}` : 'Get24', COLOUR.cream, 10, 6),
    textAt(rating, COLOUR.gold, width / 2, 6, 0.5),
    textAt(`Time ${formatClock(left)}`, colour, width - 10, 6, 1),
    // One sprite that slides out of the frame, rather than a new one every second.
    blockSprite(rect(bar - width + 6, STRIP_HEIGHT + 2, width - 4, 4), colour),
  ];
}
