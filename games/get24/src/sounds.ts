import { atVolume, noise, parseSong, slide, songFromWords } from '@retro/audio';

export const SOUNDS = {
  deal: [0, 1, 2, 3].flatMap(() => [...noise(9000, 4000, 5, 0.5), { pitch: 0, duration: 4 }]),
  key: atVolume(parseSong("1':3"), 0.5),
  erase: atVolume(parseSong('5,:3'), 0.5),
  tick: atVolume(parseSong("1'':2"), 0.5),
  wrong: slide(220, 110, 30),
  hint: parseSong('3 5 7', 6),
  solved: songFromWords([0x0010, 7, 0x0030, 7, 0x0050, 7, 0x0100, 16]),
  won: parseSong("5, 1 3 5 - 3 5 - 1' - - -", 9),
  lost: parseSong('5 - #4 - 4 - 3 - - - -', 10),
} as const;

/** A lazy card-room stroll, for the title screen. */
export const TITLE_MUSIC = [
  atVolume(
    parseSong(
      "3 0 5 6 0 5 3 0 | 2 0 4 6 0 4 2 0 | 7, 0 2 4 0 5 4 2 | 3 - 1 0 0 0 0 0 | 3 0 5 1' 0 7 6 0 | 4 0 6 2' 0 1' 6 0 | 5 0 #4 5 0 4 2 0 | 1 - - 0 0 0 0 0",
      19,
    ),
    0.6,
  ),
  atVolume(
    parseSong('1, 0 5, 0 | 2, 0 6, 0 | 5,, 0 2, 0 | 1, 0 5, 0 | 6,, 0 3, 0 | 4, 0 2, 0 | 5, 0 5,, 0 | 1, 5,, 1, 0', 38),
    0.5,
  ),
] as const;
