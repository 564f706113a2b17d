import { clamp, lerp, type Point } from '@retro/core';
import { FIELD, type Wall } from './arena.ts';
import { ahead, axisLength, distance, type Pose, signsOf, snapped } from './headings.ts';

export const SHELL_RADIUS = 5;
/** Pixels a tick: 400 a second. */
export const SHELL_SPEED = 400 / 60;
export const MUZZLE_LENGTH = 35;
export const HIT_RADIUS = 28;

/** Less than the step of any position. */
const NUDGE = 1 / 1024;

/** A straight part of a flight. */
export interface Leg {
  readonly from: Pose;
  /** With the heading on which the shell goes on. */
  readonly to: Pose;
  /** In ticks since the flight's start. */
  readonly start: number;
  readonly end: number;
  readonly ending: 'rebound' | 'burst' | 'flying';
}

/** How far a shell can go on each axis before it touches a wall or the edge. Walls are grown by its radius. */
function freeRun(walls: readonly Wall[], { x, y, heading }: Pose): number {
  const signs = signsOf(heading);
  const toEdge = (place: number, sign: number, size: number): number =>
    sign === 0 ? Number.POSITIVE_INFINITY : (sign > 0 ? size - place : place) - SHELL_RADIUS;
  let run = Math.min(toEdge(x, signs.x, FIELD.width), toEdge(y, signs.y, FIELD.height));
  for (const wall of walls) {
    // Dividing by a sign of 0 gives infinities (always within that span, or never) or NaN (a graze, and no hit).
    const left = (wall[0] - SHELL_RADIUS - x) / signs.x;
    const right = (wall[2] + SHELL_RADIUS - x) / signs.x;
    const top = (wall[1] - SHELL_RADIUS - y) / signs.y;
    const bottom = (wall[3] + SHELL_RADIUS - y) / signs.y;
    const enters = Math.max(Math.min(left, right), Math.min(top, bottom));
    const leaves = Math.min(Math.max(left, right), Math.max(top, bottom));
    if (enters < leaves && leaves > 0 && enters < run) run = enters;
  }
  return Math.max(0, run);
}

/** Whether a shell centred there would overlap a wall or the edge. */
export function isSolid(walls: readonly Wall[], x: number, y: number): boolean {
  const r = SHELL_RADIUS;
  if (x < r || y < r || x > FIELD.width - r || y > FIELD.height - r) return true;
  return walls.some(([left, top, right, bottom]) => x > left - r && x < right + r && y > top - r && y < bottom + r);
}

/**
 * Looks at what is solid around the point of contact, whichever walls it belongs to, so that a seam is a face.
 * One solid side mirrors the shell. Two (an inner corner) or none (the tip of an outer one) send it back.
 */
function reboundHeading(walls: readonly Wall[], { x, y }: Point, heading: number): number {
  const signs = signsOf(heading);
  const uprightFace = isSolid(walls, x + signs.x * NUDGE, y - signs.y * NUDGE);
  const levelFace = isSolid(walls, x - signs.x * NUDGE, y + signs.y * NUDGE);
  if (heading % 2 === 0 || uprightFace === levelFace) return (heading + 4) & 7;
  return (uprightFace ? 8 - heading : 12 - heading) & 7;
}

/** A shell's way over some whole ticks, or to its end. The wall after its last rebound ends it. */
export function flight(walls: readonly Wall[], from: Pose, rebounds: number, ticks = Number.POSITIVE_INFINITY): Leg[] {
  const speed = axisLength(from.heading, SHELL_SPEED);
  const legs: Leg[] = [];
  let flown = 0;
  for (let pose = from; ; ) {
    const free = freeRun(walls, pose);
    const run = Math.min(free, speed * ticks - flown);
    const signs = signsOf(pose.heading);
    const place = { x: pose.x + signs.x * run, y: pose.y + signs.y * run };
    const ending = run < free ? 'flying' : legs.length < rebounds ? 'rebound' : 'burst';
    const heading = ending === 'rebound' ? reboundHeading(walls, place, pose.heading) : pose.heading;
    const to = { x: place.x, y: place.y, heading };
    legs.push({ from: pose, to, start: flown / speed, end: (flown + run) / speed, ending });
    if (ending !== 'rebound') return legs;
    flown += run;
    pose = to;
  }
}

/** Where a shell is at a time within a leg. */
export function placeOn({ from, to, start, end }: Leg, time: number): Point {
  const share = (time - start) / (end - start || 1);
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}

/** Where a tank's shell starts. If a wall is nearer than that, the place where it bursts on the wall. */
export function muzzleOf(walls: readonly Wall[], tank: Pose): Pose & { readonly blocked: boolean } {
  const { heading } = tank;
  const centre = { x: snapped(tank.x), y: snapped(tank.y), heading };
  const free = freeRun(walls, centre);
  const blocked = free <= axisLength(heading, MUZZLE_LENGTH);
  const { x, y } = ahead(centre, heading, blocked ? free / axisLength(heading, 1) : MUZZLE_LENGTH);
  return { x, y, heading, blocked };
}

/** How near a straight way comes to a place. */
export function nearestPass(from: Point, to: Point, place: Point): number {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const along = ((place.x - from.x) * across + (place.y - from.y) * down) / (across * across + down * down || 1);
  const share = clamp(along, 0, 1);
  return distance(place, { x: from.x + across * share, y: from.y + down * share });
}
