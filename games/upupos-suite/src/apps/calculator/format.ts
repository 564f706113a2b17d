import type { Fraction } from '@retro/core';

const APPROXIMATE_PLACES = 6;

/** Rounded half away from zero. */
function decimal({ s, n, d }: Fraction, places: number): string {
  const digits = ((2n * n * 10n ** BigInt(places) + d) / (2n * d)).toString().padStart(places + 1, '0');
  const whole = digits.length - places;
  return `${s < 0n ? '-' : ''}${digits.slice(0, whole)}${places > 0 ? '.' : ''}${digits.slice(whole)}`;
}

/** How many decimal places a fraction with this denominator has, if they ever end. */
function exactPlaces(denominator: bigint): number | undefined {
  let rest = denominator;
  const powers = [2n, 5n].map((prime) => {
    let power = 0;
    for (; rest % prime === 0n; power++) rest /= prime;
    return power;
  });
  return rest === 1n ? Math.max(...powers) : undefined;
}

/** `7`, `3.5`, or `5/3 (about 1.666667)`. */
export function formatResult(value: Fraction): string {
  const places = exactPlaces(value.d);
  if (places !== undefined) return decimal(value, places);
  // Six places would show next to nothing of a tiny value, so those count from its first digit.
  const leadingZeros = (value.d / value.n).toString().length - 1;
  return `${value.toFraction()} (about ${decimal(value, APPROXIMATE_PLACES + (leadingZeros < 4 ? 0 : leadingZeros))})`;
}
