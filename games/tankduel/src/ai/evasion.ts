import type { Point } from '@retro/core';
import type { Wall } from '../rules/arena.ts';
import { clearOfWalls, TANK_SPEED } from '../rules/driving.ts';
import { HIT_RADIUS, type Leg, nearestPass, placeOn } from '../rules/flight.ts';
import { ahead, type Pose, turnsBetween } from '../rules/headings.ts';

/** Ticks between two looks at an imagined future. */
const STRIDE = 3;
const SAFE_DISTANCE = HIT_RADIUS + 7;
const TURNS = [0, 1, -1, 2, -2];

/** A heading to turn to, and a throttle of 1, 0 or -1. */
export interface Manoeuvre {
  readonly heading: number;
  readonly throttle: number;
}

export interface Outlook {
  readonly walls: readonly Wall[];
  readonly tank: Pose;
  /** The ways of the shells that it knows of. */
  readonly threats: readonly Leg[];
  readonly foresight: number;
  /** Ticks until the next tap of a turn button, and between taps. */
  readonly tapWait: number;
  readonly tapInterval: number;
}

/** The legs that the tank could possibly meet. */
export function withinReach(legs: readonly Leg[], tank: Point): Leg[] {
  return legs.filter(({ from, to, end }) => nearestPass(from, to, tank) < SAFE_DISTANCE + end * TANK_SPEED);
}

/** 0 for a manoeuvre that is safe. A hit counts for more than any near miss, and an early one for most. */
export function peril(outlook: Outlook, { heading: wanted, throttle }: Manoeuvre): number {
  const { walls, tank, threats, foresight, tapInterval } = outlook;
  let place: Point = tank;
  let { heading } = tank;
  let nextTap = outlook.tapWait;
  let worst = 0;
  for (let time = 0; time < foresight && threats.length > 0; time += STRIDE) {
    if (heading !== wanted && time >= nextTap) {
      heading = (heading + Math.sign(turnsBetween(heading, wanted))) & 7;
      nextTap = time + tapInterval;
    }
    if (throttle !== 0) place = clearOfWalls(walls, ahead(place, heading, throttle * TANK_SPEED * STRIDE));
    for (const leg of threats) {
      if (leg.end < time || leg.start > time + STRIDE) continue;
      const from = placeOn(leg, Math.max(leg.start, time));
      const gap = nearestPass(from, placeOn(leg, Math.min(leg.end, time + STRIDE)), place);
      worst = Math.max(worst, SAFE_DISTANCE - gap + (gap <= HIT_RADIUS ? 2 * foresight - time : 0));
    }
  }
  return worst;
}

/** The least perilous manoeuvre; among safe ones, the one that `cost` likes best. */
export function safestManoeuvre(outlook: Outlook, cost: (manoeuvre: Manoeuvre) => number): Manoeuvre {
  const { heading } = outlook.tank;
  let best: Manoeuvre = { heading, throttle: 0 };
  let lowest = 1000 * peril(outlook, best) + cost(best);
  for (const turn of TURNS) {
    for (const throttle of [1, -1]) {
      const manoeuvre = { heading: (heading + turn) & 7, throttle };
      const score = 1000 * peril(outlook, manoeuvre) + cost(manoeuvre);
      if (score < lowest) [best, lowest] = [manoeuvre, score];
    }
  }
  return best;
}
