import { atVolume, noise, parseSong, type Song, slide } from '@retro/audio';
import type { Speaker } from '@retro/audio/speaker';
import type { Event } from '../rules/state.ts';

const MARCH_BEAT = 19;

/** A march in A minor, with its bass. */
export const TITLE_TUNE: readonly Song[] = [
  parseSong(
    `6, 0 6, 6, 3 - 1 6, | 7, 0 7, 1 2 - 7, 5, | 6, 0 6, 6, 3 - 6 5 | 3 - 2 4 3 - - 0 |
     4 0 4 4 6 - 5 4 | 3 0 3 3 5 - 3 1 | 2 - 4 2 7, - 3 #5, | 6, - 3, - 6, - 0 0`,
    MARCH_BEAT,
  ),
  atVolume(
    parseSong(
      `6,, 0 3, 0 6,, 0 3, 0 | 5,, 0 2, 0 5,, 0 2, 0 | 6,, 0 3, 0 6,, 0 3, 0 | 3,, 0 7,, 0 3, 2, 1, 7,, |
       4,, 0 1, 0 4,, 0 1, 0 | 1, 0 5,, 0 1, 0 5,, 0 | 2, 0 6,, 0 3, 0 3,, 0 | 6,, 0 3,, 0 6,, 0 3,, #5,,`,
      MARCH_BEAT,
    ),
    0.7,
  ),
];

const FRERE_JACQUES = ['1 - 2 - 3 - 1 -', '3 - 4 - 5 - - -', '5 6 5 4 3 - 1 -', '1 - 5, - 1 - - -'].map(
  (bar) => `${bar} | ${bar}`,
);

/** As a round: the second voice is a line behind. */
export const VICTORY_TUNE: readonly Song[] = [
  parseSong(FRERE_JACQUES.join(' | '), 15),
  atVolume(parseSong([...FRERE_JACQUES.slice(-1), ...FRERE_JACQUES.slice(0, -1)].join(' | '), 15), 0.45),
];

const EVENT_SOUNDS: Readonly<Record<Event, readonly Song[]>> = {
  count: [parseSong('5,:12')],
  go: [parseSong("1:7 3:7 5:7 1':22")],
  shot: [[...slide(520, 140, 4), ...noise(5000, 700, 12)]],
  dud: [noise(1200, 300, 9)],
  rebound: [slide(2100, 1100, 7, 0.45)],
  burst: [noise(3000, 500, 11, 0.55)],
  hit: [noise(2600, 90, 110, 1.6), parseSong('0:25 5:9 b5:9 4:9 b3:9 1:30')],
};

export const SLOW_EXPLOSION: Song = noise(900, 40, 220, 1.4);
export const TRACKS: Song = noise(420, 260, 6, 0.3);
export const TURN: Song = slide(150, 230, 4, 0.3);
export const CLICK: Song = atVolume(parseSong("1':3"), 0.4);
export const CHOSEN: Song = atVolume(parseSong("5:5 1':9"), 0.6);
export const WELL_DONE: Song = parseSong("1:8 3:8 5:8 1':8 3':20");

export const FIELD_SOUNDS: readonly Song[] = [...Object.values(EVENT_SOUNDS).flat(), TRACKS, TURN];

/** The hit comes first, so that it is never the sound that the speaker has no room for. */
export function playEvents(speaker: Speaker, events: readonly Event[]): void {
  for (const event of events.includes('hit') ? (['hit'] as const) : new Set(events))
    speaker.play(...EVENT_SOUNDS[event]);
}
