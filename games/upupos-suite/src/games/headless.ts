import type { Headless } from '@retro/cabinet/contract';
import { headless as colorball } from './colorball/headless.ts';
import { headless as draughts } from './draughts/headless.ts';
import { headless as fivechess } from './fivechess/headless.ts';
import { headless as mine } from './mine/headless.ts';
import { headless as sudoku } from './sudoku/headless.ts';

/** Each game's replayables and poster. */
export const GAME_HEADLESS: Readonly<Record<string, Headless>> = {
  colorball,
  fivechess,
  draughts,
  mine,
  sudoku,
};
