import type { Arena } from './arena.ts';
import type { Deal } from './deal.ts';
import { MAPS } from './maps.ts';
import { randomMap } from './random-map.ts';

/** A map's number, from 1. */
export type MapChoice = number | 'random';

export const MAP_CHOICES: readonly MapChoice[] = [...MAPS.map((_, index) => index + 1), 'random'];

export function arenaFor(choice: MapChoice, seed: number): Arena {
  return (choice !== 'random' && MAPS[choice - 1]) || randomMap(seed);
}

/** Nothing for a map that came from a link. */
export function choiceOf({ arena, seed }: Deal): MapChoice | undefined {
  const layoutOf = ({ walls, starts }: Arena): string => JSON.stringify([walls, starts]);
  return MAP_CHOICES.find((choice) => layoutOf(arenaFor(choice, seed)) === layoutOf(arena));
}
