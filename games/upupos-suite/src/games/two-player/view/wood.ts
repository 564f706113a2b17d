import { Random, range } from '@retro/core';

const LENGTH = 1024;
const random = new Random('grain');
const KNOTS = range(LENGTH).map(() => random.fraction() - 0.5);

function noise(place: number): number {
  const whole = Math.floor(place);
  const [before, after] = [KNOTS[whole % LENGTH] ?? 0, KNOTS[(whole + 1) % LENGTH] ?? 0];
  return before + (after - before) * (place - whole);
}

const STREAKS = Float32Array.from(
  range(LENGTH),
  (at) => noise(at / 2.3) + noise(300 + at / 11) + 0.7 * noise(600 + at / 60),
);
const BENDS = Float32Array.from(range(LENGTH), (at) => 40 + 7 * Math.sin(at / 95) + 3 * Math.sin(at / 37));

/** How much lighter than its mean a plank is at a whole pixel, from about -1 to 1. Its grain runs along `along`. */
export function grain(across: number, along: number): number {
  const bend = BENDS[(along + (across >> 1)) % LENGTH] as number;
  return STREAKS[Math.round(across + bend) % LENGTH] as number;
}
