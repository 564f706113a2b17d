import { type Note, type Song, songSeconds } from './song.ts';

/** Leaves room for music and several effects at once. */
const AMPLITUDE = 0.12;

/** Each note swells and dies over this long, so that it does not click. */
const RAMP_SECONDS = 0.004;

/** Rounds off a step of the square wave, which would otherwise alias (polyBLEP). */
function stepCorrection(phase: number, increment: number): number {
  if (phase < increment) return -((1 - phase / increment) ** 2);
  return phase > 1 - increment ? (1 + (phase - 1) / increment) ** 2 : 0;
}

function renderNote(note: Note, samples: Float32Array, sampleRate: number): void {
  const { pitch, slideTo = pitch, volume = 1 } = note;
  const ramp = RAMP_SECONDS * sampleRate;
  let phase = 0;
  let shiftRegister = 0x4a5b;
  for (let index = 0; index < samples.length; index++) {
    const progress = index / samples.length;
    const increment = Math.min(0.5, (pitch + (slideTo - pitch) * progress) / sampleRate);
    const level = note.noise
      ? (shiftRegister & 1) * 2 - 1
      : (phase < 0.5 ? 1 : -1) +
        stepCorrection(phase, increment) -
        stepCorrection(phase < 0.5 ? phase + 0.5 : phase - 0.5, increment);
    const envelope = Math.min(1, index / ramp, (samples.length - 1 - index) / ramp) * (note.fades ? 1 - progress : 1);
    samples[index] = level * envelope * volume * AMPLITUDE;
    phase += increment;
    if (phase >= 1) {
      phase -= 1;
      shiftRegister = (shiftRegister >> 1) | (((shiftRegister ^ (shiftRegister >> 1)) & 1) << 14);
    }
  }
}

export function renderSong(song: Song, sampleRate: number): Float32Array<ArrayBuffer> {
  const samples = new Float32Array(Math.round(songSeconds(song) * sampleRate));
  let hundredths = 0;
  for (const note of song) {
    const start = Math.round((hundredths * sampleRate) / 100);
    hundredths += note.duration;
    if (note.pitch > 0)
      renderNote(note, samples.subarray(start, Math.round((hundredths * sampleRate) / 100)), sampleRate);
  }
  return samples;
}
