import { InputError } from '@retro/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { noise, parseSong, renderSong, slide, songFromWords } from './index.ts';

const RATE = 32_000;

/** Counts rising zero crossings between the first and the last. */
function measuredPitch(samples) {
  const crossings = [...samples.keys()].filter((index) => samples[index - 1] < 0 && samples[index] >= 0);
  return ((crossings.length - 1) * RATE) / (crossings.at(-1) - crossings[0]);
}

test.each([
  [0x0001, '1,', 9121],
  [0x0007, '7,', 4831],
  [0x0010, '1', 4560],
  [0x0060, '6', 2711],
  [0x0400, "4'", 1715],
  [0x0700, "7'", 1207],
])('word %i and "%s" sound at the pitch of divisor %i', (word, text, divisor) => {
  expect(parseSong(text, 100)).toEqual(songFromWords([word, 100]));
  expect(measuredPitch(renderSong(parseSong(text, 100), RATE))).toBeCloseTo(1_193_182 / divisor, 0);
});

test('a sharp is a semitone up', () => {
  expect(measuredPitch(renderSong(parseSong('#6', 100), RATE))).toBeCloseTo(466.3, 0);
});

test('notes and rests last as long as they say', () => {
  const samples = renderSong(parseSong('1 - | 0:5 3:10', 20), RATE);
  const loud = (from, to) => samples.subarray(from * 320, to * 320).some((sample) => sample !== 0);
  expect(samples).toHaveLength(55 * 320);
  expect([loud(39, 40), loud(40, 45), loud(45, 46), loud(54, 55)]).toEqual([true, false, true, true]);
});

test('a note is a square wave of modest volume that starts and ends without a click', () => {
  const samples = renderSong(parseSong('5', 50), RATE).map(Math.abs);
  const peak = Math.max(...samples);
  expect(peak).toBeLessThan(0.2);
  expect(samples.filter((sample) => sample > 0.95 * peak).length / samples.length).toBeGreaterThan(0.9);
  expect(Math.max(...samples.subarray(0, 8), ...samples.subarray(-8))).toBeLessThan(peak / 10);
});

test('a slide changes its pitch, and noise has none', () => {
  const samples = renderSong(slide(200, 800, 100), RATE);
  expect(
    [samples.subarray(0, 3200), samples.subarray(-3200)].map((part) => Math.round(measuredPitch(part) / 10)),
  ).toEqual([23, 77]);
  expect(measuredPitch(renderSong(noise(4000, 4000, 100), RATE))).toBeLessThan(1500);
});

test('what is not a note is refused with its place', () => {
  expect(() => parseSong('1 2 8')).toThrow('Note 3, "8"');
  expect(() => parseSong('- 1')).toThrow('Note 1');
  expect(() => songFromWords([0x0011, 5])).toThrow('0x11 is not a note');
  expect(() => songFromWords([0x0010, 5, 0x0020])).toThrow('Note 2 has no duration');
});

test('any text is a song of real notes, or is refused', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.string({ unit: fc.constantFrom(..."0178#b',:-| ") })), (text) => {
      try {
        return parseSong(text).every(({ pitch, duration }) => pitch >= 0 && duration > 0);
      } catch (error) {
        return error instanceof InputError;
      }
    }),
    { numRuns: 2000 },
  );
});
