import { atVolume, noise, parseSong, type Song, slide } from '@retro/audio';

export const SOUNDS = {
  flap: [slide(280, 620, 7, 0.45), noise(5000, 1500, 6, 0.25)],
  pass: [atVolume(parseSong("5':3"), 0.25)],
  point: [atVolume(parseSong("5':5 2'':11"), 0.5)],
  medal: [atVolume(parseSong("1' 3' 5' 1'' 5' 1'':20", 7), 0.7)],
  record: [parseSong("5 1' 3' 5':18 3' 5':36", 9), atVolume(parseSong("3 5 1' 3':18 1' 3':36", 9), 0.5)],
  bonk: [noise(2600, 200, 16), slide(520, 70, 42, 0.6)],
  splash: [noise(7000, 700, 45, 0.6)],
  count: [atVolume(parseSong('5:6'), 0.5)],
  choose: [atVolume(parseSong("1':4 5':6"), 0.5)],
} as const satisfies Record<string, readonly Song[]>;

const BEAT = 17;

/** A jig in six-eight: a melody and a bass. */
export const TUNE: readonly Song[] = [
  atVolume(
    parseSong(
      `5 - 3 5 6 5 | 1' - 5 3 - 5 | 6 - 4 6 1' 6 | 5 - - 3 - 0 | 4 - 2 4 5 6 | 5 - 3 1 3 5 | 6 5 4 3 - 1 | 2 - - - 0 0 |
       5 - 3 5 6 5 | 1' - 5 3' - 2' | 1' - 6 4 6 1' | 2' - - 7 - 5 | 3' 2' 1' 5 - 3 | 6 7 1' 2' - 6 | 5 - 1' 7 1' 2' | 1' - - - 0 0`,
      BEAT,
    ),
    0.5,
  ),
  atVolume(parseSong([...'1145214511451451'].map((root) => `${root},, - 0 ${root}, 0 0`).join(' | '), BEAT), 0.4),
];
