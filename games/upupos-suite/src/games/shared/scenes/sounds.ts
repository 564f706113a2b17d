import { atVolume, parseSong, type Song, slide } from '@retro/audio';
import type { Outcome } from '../rules/game.ts';

export const SOUNDS = {
  select: atVolume(parseSong("3':3"), 0.5),
  refused: atVolume(parseSong('2,:6 0:2 2,:9'), 0.6),
  undo: slide(700, 380, 9, 0.5),
  redo: slide(380, 700, 9, 0.5),
  hint: atVolume(parseSong("5 1' 3'", 5), 0.5),
  deal: atVolume(parseSong("1 3 5 1'", 4), 0.5),
} as const satisfies Record<string, Song>;

export const ENDINGS: Readonly<Record<Outcome['kind'], Song>> = {
  won: parseSong("1 3 5 1' - 5 1' - - -", 9),
  lost: parseSong('5 #4 4 3 - - -', 14),
  drawn: parseSong('3 5 3 - -', 13),
  over: parseSong('5 3 4 2 3 1 - -', 12),
};
