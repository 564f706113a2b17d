import { range } from '@retro/core';

export const GOAL = 24;
export const HIGHEST_CARD = 13;

/** Four numbers from 1 to 13. */
export type Hand = readonly number[];

export function sorted(hand: Hand): Hand {
  return hand.toSorted((first, second) => first - second);
}

/** Every hand up to a highest number, each sorted, in ascending order. */
export function allHands(highest: number): Hand[] {
  let hands: Hand[] = [[]];
  for (const _card of range(4)) {
    hands = hands.flatMap((hand) => {
      const lowest = hand.at(-1) ?? 1;
      return range(highest - lowest + 1).map((above) => [...hand, lowest + above]);
    });
  }
  return hands;
}
