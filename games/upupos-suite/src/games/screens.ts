import type { Cabinet, Screen } from '@retro/cabinet';
import type { Action } from './actions.ts';

/** Makes a game's first screen, which may read the page's link. `leave` goes back to the shell. */
export type OpenGame = (cabinet: Cabinet<Action>, leave: () => void) => Screen<Action> | Promise<Screen<Action>>;

/** Each game on a drawn board, for the browser. */
export const GAME_SCREENS: Readonly<Record<string, () => Promise<OpenGame>>> = {
  colorball: async () => (await import('./colorball/scenes/screen.ts')).open,
  fivechess: async () => (await import('./fivechess/scenes/screen.ts')).open,
  draughts: async () => (await import('./draughts/scenes/screen.ts')).open,
  mine: async () => (await import('./mine/scenes/screen.ts')).open,
  sudoku: async () => (await import('./sudoku/scenes/screen.ts')).open,
};
