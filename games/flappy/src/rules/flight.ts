// Lengths are pixels and times are ticks; down is positive. Every constant is a binary fraction, so sums are exact.

export const SKY_HEIGHT = 200;
export const GRAVITY = 7 / 64;
export const FLAP_VELOCITY = -2.25;

/** From the bird's centre to the sides of its hit box, which lies inside its body: beak, wings and tail are safe. */
export const REACH = { x: 6, y: 4 } as const;

export const FIRST_PACE = 1.125;
export const TOP_PACE = 1.875;
export const TICKS_TO_TOP_PACE = 6144;
const PACE_GAIN = (TOP_PACE - FIRST_PACE) / TICKS_TO_TOP_PACE;

export interface Bird {
  readonly y: number;
  readonly velocity: number;
}

export const HOVERING: Bird = { y: 100, velocity: 0 };

/** x₁ = x₀ + vt + ½at² and v₁ = v₀ + at, for one tick. A flap sets the velocity first. */
export function fly({ y, velocity }: Bird, flaps: boolean): Bird {
  const initial = flaps ? FLAP_VELOCITY : velocity;
  return { y: y + initial + GRAVITY / 2, velocity: initial + GRAVITY };
}

export function ticksSinceFlap({ velocity }: Bird): number {
  return (velocity - FLAP_VELOCITY) / GRAVITY;
}

/** How far along the course the bird is at a time. */
export function distanceAt(time: number): number {
  const gaining = Math.min(time, TICKS_TO_TOP_PACE);
  return FIRST_PACE * gaining + (PACE_GAIN * gaining * gaining) / 2 + TOP_PACE * (time - gaining);
}
