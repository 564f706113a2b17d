import type { Clock, Seed } from '@retro/core';
import type { Level } from '../rules/seats.ts';

/** The move of a level in a game that is not over. The seed varies its play from game to game. */
export type Brain<State, Input> = (state: State, level: Level, seed: Seed, clock: Clock) => Input;

export const MASTER_MILLISECONDS = 1000;

/** Strong enough to trust, and quick enough not to be waited for. */
export const HINT_LEVEL: Level = 'hard';
