import { atVolume, noise, parseSong, type Song, slide } from '@retro/audio';
import type { Event } from '../rules/rules.ts';

const tune = (text: string, beat: number, volume = 1): Song => atVolume(parseSong(text, beat), volume);
const plucked = (song: Song): Song => song.map((note) => ({ ...note, fades: true }));

const BEAT = 15;

/** In A minor: two voices that take turns, as the players do, over a bass. */
export const THEME: readonly Song[] = [
  plucked(
    tune(
      `6 - 1' 3' - 1' 7 6 | 0 0 0 0 0 0 0 0 | 4 - 6 1' - 6 5 4 | 0 0 0 0 0 0 0 0 |
       2' - 4' 6' - 4' 3' 2' | 1' - 3' 6' - 3' 2' 1' | 7 - 2' 4' 3' - 7 - | #5 - 7 - 3' - - - |
       3' 3' 0 3' 2' - 1' - | 0 0 0 0 0 0 0 0 | 2' 2' 0 2' 1' - 7 - | 0 0 0 0 0 0 0 0 |
       6 1' 4' 6' - 5' 4' - | 3' - 1' 6 - 1' 3' - | 2' 1' 7 - #5 - 7 - | 6 - - - 0 0 0 0`,
      BEAT,
      0.55,
    ),
  ),
  plucked(
    tune(
      `0 0 0 0 0 0 0 0 | 3 - 5 7 - 5 #4 3 | 0 0 0 0 0 0 0 0 | 1 - 3 5 - 3 2 1 |
       4 - 6 2' - 6 5 4 | 3 - 6 1' - 6 4 3 | 2 - 4 7 #5 - 3 - | 3 - #5 - 7 - - - |
       0 0 0 0 0 0 0 0 | 5 5 0 5 6 - 1' - | 0 0 0 0 0 0 0 0 | 3 3 0 3 #5 - 7 - |
       4 6 1' 4' - 3' 2' - | 1' - 6 3 - 6 1' - | 4 3 2 - 3 - 2 - | 1 - - - 0 0 0 0`,
      BEAT,
      0.4,
    ),
  ),
  plucked(
    tune(
      ['6,,', '3,', '4,', '1,', '2,', '6,,', '7,,', '3,', '6,,', '1,', '5,,', '3,', '4,', '6,,', '3,', '6,,']
        .map((root) => `${root} - ${root.slice(0, -1)} ${root} `.repeat(2))
        .join(''),
      BEAT,
      0.5,
    ),
  ),
];

export const STEP: Song = noise(9000, 5000, 2, 0.5);
export const BUMP: Song = slide(130, 90, 7, 0.6);
export const CHOOSE: Song = plucked(tune("5 1':9", 4, 0.6));
export const DEAL: Song = plucked(tune("6, 1 3 6 1 3 6 1' 3 6 1' 3' 6':20", 5, 0.6));
export const HURRY: Song = plucked(tune("7':5", 5, 0.6));
export const UNDO: Song = slide(700, 250, 14, 0.6);
export const HINT: Song = plucked(tune("3' 5' 3'':16", 6, 0.5));
export const WIN: Song = plucked(tune("1 3 5 1' - 5 1' 3' - 1' 3' 5' - - - -", 10));
export const LOSS: Song = plucked(tune('3 - b3 - 2 - b2 - - - - -', 11));
export const DRAW: Song = plucked(tune('5 2 5 2 5 - - -', 11));

const SCALE = ['1', '2', '3', '4', '5', '6', '7', "1'", "2'", "3'"];
/** The larger the number, the wider the leap: up for a gain, down for a loss. */
const GAINS = SCALE.map((note) => plucked(tune(`1:5 ${note}:6 ${note}':16`, 1, 0.8)));
const LOSSES = SCALE.map((note) => plucked(tune(`${note}:6 1,:7 1,,:14`, 1, 0.9)));

const EVENT_SOUNDS: Readonly<Record<Event['type'], readonly Song[]>> = {
  number: [],
  privilege: [plucked(tune("1' 3' 5' 1'':18", 5, 0.8))],
  swap: [
    [...slide(200, 1400, 45), ...slide(1400, 200, 45)],
    [...slide(1400, 200, 45, 0.6), ...slide(200, 1400, 45, 0.6)],
  ],
  flip: [plucked(tune("1' 5 3' 1' 5' 3' 1'' 5' 3'' 1'' 5' 3' 1':14", 5, 0.6))],
  timeout: [tune('2,:16 0:4 2,:36', 1), tune('b3,:16 0:4 b3,:36', 1, 0.6)],
  deadEnd: [[{ pitch: 0, duration: 45 }, ...noise(1800, 120, 60)]],
  taken: [BUMP],
  offLine: [BUMP],
};

export function soundsOf(event: Event): readonly Song[] {
  if (event.type !== 'number') return EVENT_SOUNDS[event.type];
  return [(event.points > 0 ? GAINS : LOSSES)[Math.abs(event.points)] as Song];
}
