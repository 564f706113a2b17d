import type { Point } from '@retro/core';
import type { Wall } from '../rules/arena.ts';
import { flight, HIT_RADIUS, type Leg, MUZZLE_LENGTH, muzzleOf, nearestPass, SHELL_SPEED } from '../rules/flight.ts';
import { ahead, distance, HEADINGS, type Pose } from '../rules/headings.ts';

/** A moving tank is led for no longer than this many ticks: it will have turned by then. */
const LONGEST_LEAD = 45;
const NEAREST_POST = 70;
const POST_SPACING = 10;

export interface Quarry extends Pose {
  /** In pixels a tick. */
  readonly velocity: Point;
}

export interface Sights {
  readonly walls: readonly Wall[];
  readonly rebounds: number;
  readonly range: number;
}

function placeAfter({ x, y, velocity }: Quarry, ticks: number): Point {
  const lead = Math.min(ticks, LONGEST_LEAD);
  return { x: x + velocity.x * lead, y: y + velocity.y * lead };
}

/** The legs of the shot that a tank would fire now; none if its muzzle is against a wall. */
export function shotFrom(walls: readonly Wall[], tank: Pose, rebounds: number, ticks: number): Leg[] {
  const muzzle = muzzleOf(walls, tank);
  return muzzle.blocked ? [] : flight(walls, muzzle, rebounds, Math.ceil(ticks));
}

/** The ticks that a shot would take to hit, or infinity if it would miss or come back through the gunner first. */
export function timeToHit({ walls, rebounds, range }: Sights, gunner: Pose, quarry: Quarry, radius: number): number {
  for (const leg of shotFrom(walls, gunner, rebounds, range / SHELL_SPEED)) {
    if (leg.start > 0 && nearestPass(leg.from, leg.to, gunner) <= HIT_RADIUS) break;
    const arrival = Math.min(leg.end, leg.start + distance(leg.from, quarry) / SHELL_SPEED);
    if (nearestPass(leg.from, leg.to, placeAfter(quarry, arrival)) <= radius) return arrival;
  }
  return Number.POSITIVE_INFINITY;
}

/** Places with a shot at the quarry. A shell's way works both ways, so they lie on the quarry's own lines of fire. */
export function firingPosts({ walls, rebounds, range }: Sights, quarry: Pose, shunItsGun: boolean): Point[] {
  const posts: Point[] = [];
  for (const heading of HEADINGS) {
    if (shunItsGun && heading === quarry.heading) continue;
    // A shell that meets a wall squarely only comes back.
    const banks = heading % 2 === 0 ? 0 : rebounds;
    const from = { x: Math.round(quarry.x), y: Math.round(quarry.y), heading };
    for (const leg of flight(walls, from, banks, Math.ceil(range / SHELL_SPEED))) {
      const length = distance(leg.from, leg.to);
      for (let along = leg.start === 0 ? NEAREST_POST : MUZZLE_LENGTH + 15; along < length; along += POST_SPACING) {
        posts.push(ahead(leg.from, leg.from.heading, along));
      }
    }
  }
  return posts;
}
