import type { Program } from '../system/program.ts';

/** Each game on a text board, for a real terminal. */
export const GAME_PROGRAMS: Readonly<Record<string, () => Promise<Program>>> = {
  colorball: async () => (await import('./colorball/program.ts')).program,
  fivechess: async () => (await import('./fivechess/program.ts')).program,
  draughts: async () => (await import('./draughts/program.ts')).program,
  mine: async () => (await import('./mine/program.ts')).program,
  sudoku: async () => (await import('./sudoku/program.ts')).program,
};
