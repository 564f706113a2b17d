export interface Note {
  /** In hertz; 0 is a rest. */
  readonly pitch: number;
  /** In hundredths of a second. */
  readonly duration: number;
  /** The pitch slides to this one. */
  readonly slideTo?: number;
  /** Hiss at that rate instead of a tone. */
  readonly noise?: boolean;
  /** From 0 to 1; 1 by default. */
  readonly volume?: number;
  /** Dies away over its length. */
  readonly fades?: boolean;
}

export type Song = readonly Note[];

/** A sliding tone, for effects. */
export function slide(pitch: number, slideTo: number, duration: number, volume = 1): Song {
  return [{ pitch, slideTo, duration, volume, fades: true }];
}

/** A burst of noise, for effects: a lower rate is a deeper rumble. */
export function noise(pitch: number, slideTo: number, duration: number, volume = 1): Song {
  return [{ pitch, slideTo, duration, volume, noise: true, fades: true }];
}

export function atVolume(song: Song, volume: number): Song {
  return song.map((note) => ({ ...note, volume: (note.volume ?? 1) * volume }));
}

export function songSeconds(song: Song): number {
  return song.reduce((total, note) => total + note.duration, 0) / 100;
}
