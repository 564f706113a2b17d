import { InputError, shortened } from '@retro/core';
import { pitchOf } from './pitch.ts';
import type { Note, Song } from './song.ts';

const MAX_SONG_CHARACTERS = 100_000;

const NOTE = /^(?<accidental>[#b]?)(?<degree>[0-7])(?<octave>'{0,3}|,{0,3})(?::(?<duration>[1-9]\d{0,3}))?$/;

/**
 * A song from numbered notation: `1`–`7` are do to ti and `0` rests, `#` or `b` goes before, `'` and `,` raise
 * and lower the octave, and `-` holds the last note for another beat. A note lasts one `beat`, in hundredths
 * of a second, unless it says otherwise: `5,:12`. Bar lines `|` are ignored.
 */
export function parseSong(text: string, beat = 25): Song {
  if (text.length > MAX_SONG_CHARACTERS) throw new InputError(`A song has at most ${MAX_SONG_CHARACTERS} characters`);
  const notes: Note[] = [];
  for (const word of text.split(/[\s|]+/).filter(Boolean)) {
    const held = word === '-' ? notes.pop() : undefined;
    notes.push(held ? { ...held, duration: held.duration + beat } : parseNote(word, beat, notes.length + 1));
  }
  return notes;
}

function parseNote(word: string, beat: number, place: number): Note {
  const parts = NOTE.exec(word)?.groups;
  if (!parts) throw new InputError(`Note ${place}, "${shortened(word, 20)}", is not numbered notation`);
  const { accidental, degree, octave = '', duration } = parts;
  const octaves = octave.startsWith(',') ? -octave.length : octave.length;
  const semitones = accidental === '#' ? 1 : accidental === 'b' ? -1 : 0;
  return {
    pitch: degree === '0' ? 0 : pitchOf(Number(degree), octaves, semitones),
    duration: Number(duration ?? beat),
  };
}
