import { clamp, itemAt } from '@retro/core';

const PC_TIMER_HERTZ = 1_193_182;

/** The timer's divisors for do to ti, in the low, middle and high octave. */
const DIVISORS = [
  [9121, 8126, 7239, 6833, 6087, 5423, 4831],
  [4560, 4063, 3619, 3416, 3043, 2711, 2415],
  [2280, 2031, 1809, 1715, 1521, 1355, 1207],
];

/** The pitch of a scale degree (1–7). Octave 0 is the middle one; those beyond the table double or halve it. */
export function pitchOf(degree: number, octave: number, semitones = 0): number {
  const tabled = clamp(octave, -1, 1);
  const divisor = itemAt(itemAt(DIVISORS, tabled + 1), degree - 1);
  return (PC_TIMER_HERTZ / divisor) * 2 ** (octave - tabled + semitones / 12);
}
