import type { Headless } from '@retro/cabinet/contract';

/** Each game's replayables and poster. */
export const GAME_HEADLESS: Readonly<Record<string, Headless>> = {};
