import { InputError } from '@retro/core';
import { pitchOf } from './pitch.ts';
import type { Song } from './song.ts';

function pitchOfWord(word: number): number {
  if (word === 0) return 0;
  for (const octave of [-1, 0, 1]) {
    const degree = word / 16 ** (octave + 1);
    if (Number.isInteger(degree) && degree >= 1 && degree <= 7) return pitchOf(degree, octave);
  }
  throw new InputError(`0x${word.toString(16)} is not a note: one of its three low nibbles must hold 1 to 7`);
}

/** A song from the DOS form: a note word, then its duration, for each note. 0x0001, 0x0010 and 0x0100 are do. */
export function songFromWords(words: readonly number[]): Song {
  return words.flatMap((word, index) => {
    if (index % 2 === 1) return [];
    const duration = words[index + 1];
    if (duration === undefined || !(duration > 0)) throw new InputError(`Note ${index / 2 + 1} has no duration`);
    return [{ pitch: pitchOfWord(word), duration }];
  });
}
