import { clamp, Random, wrap } from '@retro/core';
import { type Arena, FIELD, nearestOnWall, TERRAINS, type Wall } from './arena.ts';
import { FloorPlan } from './floor-plan.ts';
import { distance, type Pose } from './headings.ts';

const { width, height } = FIELD;
const THICKNESS = 30;
const NARROWEST_LANE = 70;
const ROOM_AT_START = 60;
const ATTEMPTS = 150;

/** A bar or a block in the left half. One that comes near the edge is joined to it. */
function randomWall(random: Random): Wall {
  const long = 10 * random.integer(9, 22);
  const block = 10 * random.integer(5, 7);
  const [across, down] = random.pick<readonly [number, number]>([
    [long, THICKNESS],
    [THICKNESS, long],
    [long, THICKNESS],
    [THICKNESS, long],
    [block, block],
  ]);
  const placed = (start: number, length: number, limit: number): number =>
    start < NARROWEST_LANE ? 0 : start + length > limit - NARROWEST_LANE ? limit - length : start;
  const left = placed(10 * random.integer(4, 38), across, width);
  const top = placed(10 * random.integer(4, (height - down) / 10 - 4), down, height);
  return [left, top, left + across, top + down];
}

/** Two walls either leave a lane between them, or join squarely as an L, a T or a cross. */
function sitWell(first: Wall, second: Wall): boolean {
  const gapAcross = Math.max(first[0] - second[2], second[0] - first[2]);
  const gapDown = Math.max(first[1] - second[3], second[1] - first[3]);
  if (Math.max(gapAcross, gapDown) >= NARROWEST_LANE) return true;
  const lies = ([left, top, right, bottom]: Wall): number => Math.sign(right - left - (bottom - top));
  return (
    lies(first) * lies(second) < 0 && Math.max(gapAcross, gapDown) <= 0 && Math.min(gapAcross, gapDown) <= -THICKNESS
  );
}

/** The same for both players, mirrored or turned half round, with no place that a tank cannot reach. */
export function randomMap(seed: number): Arena {
  const random = new Random(`map ${seed}`);
  const turned = random.fraction() < 0.6;
  const twinOf = ([left, top, right, bottom]: Wall): Wall =>
    turned ? [width - right, height - bottom, width - left, height - top] : [width - right, top, width - left, bottom];
  const y = 10 * random.integer(6, 54);
  const start: Pose = { x: 60, y, heading: y < height / 2 ? 4 : 0 };
  const twinStart: Pose = turned
    ? { x: width - start.x, y: height - y, heading: wrap(start.heading + 4, 8) }
    : { ...start, x: width - start.x };

  // A wall stands between the starts, so that no round opens with a free shot.
  const [halfWidth, halfHeight] = [10 * random.integer(2, 4), 10 * random.integer(4, 7)];
  const middle = turned ? height / 2 : y;
  const top = clamp(middle - halfHeight, 0, height);
  const bottom = clamp(middle + halfHeight, 0, height);
  let walls: Wall[] = [
    [
      width / 2 - halfWidth,
      top < NARROWEST_LANE ? 0 : top,
      width / 2 + halfWidth,
      bottom > height - NARROWEST_LANE ? height : bottom,
    ],
  ];
  const wanted = 1 + 2 * random.integer(4, 6);
  for (let attempt = 0; attempt < ATTEMPTS && walls.length < wanted; attempt++) {
    const wall = randomWall(random);
    const others = [...walls, twinOf(wall)];
    const fits =
      others.every((other) => sitWell(wall, other)) &&
      [start, twinStart].every((place) => distance(place, nearestOnWall(wall, place)) >= ROOM_AT_START);
    if (fits && new FloorPlan([...others, wall]).isConnected(start)) walls = [...others, wall];
  }
  return { name: `Random ${seed}`, terrain: random.pick(TERRAINS), walls, starts: [start, twinStart] };
}
