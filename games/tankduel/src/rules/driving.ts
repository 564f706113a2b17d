import type { Point } from '@retro/core';
import {
  forBoth,
  hasRoom,
  nearestOnWall,
  type Pair,
  rivalOf,
  TANK_CLEARANCE,
  WALL_CLEARANCE,
  type Wall,
  withinEdges,
} from './arena.ts';
import { ahead, distance, type Pose } from './headings.ts';

/** Pixels a tick: 125 a second. */
export const TANK_SPEED = 125 / 60;

/** The overlap that is forgiven where two obstacles push against each other. */
const SLACK = 0.05;

function keptFrom(place: Point, obstacle: Point, clearance: number): Point {
  const gap = distance(place, obstacle);
  if (gap >= clearance || gap === 0) return place;
  const stretch = clearance / gap;
  return { x: obstacle.x + (place.x - obstacle.x) * stretch, y: obstacle.y + (place.y - obstacle.y) * stretch };
}

/** Pushing out of walls, instead of refusing the move, is what slides a tank along them and round their corners. */
export function clearOfWalls(walls: readonly Wall[], wanted: Point): Point {
  let place = wanted;
  for (const wall of walls) {
    const near =
      place.x > wall[0] - WALL_CLEARANCE &&
      place.x < wall[2] + WALL_CLEARANCE &&
      place.y > wall[1] - WALL_CLEARANCE &&
      place.y < wall[3] + WALL_CLEARANCE;
    if (near) place = keptFrom(place, nearestOnWall(wall, place), WALL_CLEARANCE);
  }
  return withinEdges(place);
}

/** Where both tanks are after a tick. A throttle is 1, 0 or -1. Neither tank goes first, and neither can shove. */
export function drive(walls: readonly Wall[], tanks: Pair<Pose>, throttles: Pair<number>): Pair<Point> {
  const alone = forBoth((player) => {
    const [tank, rival] = [tanks[player], tanks[rivalOf(player)]];
    if (throttles[player] === 0) return tank;
    const wanted = ahead(tank, tank.heading, throttles[player] * TANK_SPEED);
    const place = clearOfWalls(walls, keptFrom(wanted, rival, TANK_CLEARANCE));
    return hasRoom(walls, place, SLACK) && distance(place, rival) >= TANK_CLEARANCE - SLACK ? place : tank;
  });
  if (distance(...alone) >= TANK_CLEARANCE - SLACK) return alone;
  const middle = { x: (alone[0].x + alone[1].x) / 2, y: (alone[0].y + alone[1].y) / 2 };
  const parted = forBoth((player) => keptFrom(alone[player], middle, TANK_CLEARANCE / 2));
  return parted.every((place) => hasRoom(walls, place, SLACK)) ? parted : tanks;
}
