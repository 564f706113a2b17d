import { clamp, lerp, Random, type RandomState } from '@retro/core';
import { distanceAt, FIRST_PACE, HOVERING, REACH, SKY_HEIGHT, TICKS_TO_TOP_PACE, TOP_PACE } from './flight.ts';

export const MODES = ['classic', 'pipes'] as const;
export type Mode = (typeof MODES)[number];

export const PIPE_WIDTH = 28;
const FIRST_GATE_AT = 190;

/** Gates exist from this far behind the bird to this far ahead, which covers the widest screen. */
const KEPT = { behind: 100, ahead: 420 } as const;

/** A stretch of the course that is open only from `ceiling` down to `floor`: one rectangle, or a pair of pipes. */
export interface Gate {
  readonly x: number;
  readonly width: number;
  /** 0 if nothing hangs from the top. */
  readonly ceiling: number;
  /** `SKY_HEIGHT` if nothing stands on the bottom. */
  readonly floor: number;
  /** A height at which there is room to flap through. The way from each lane to the next is never too steep. */
  readonly lane: number;
}

export interface Course {
  readonly gates: readonly Gate[];
  readonly random: RandomState;
}

export function laneOf(gate: Gate | undefined): number {
  return gate?.lane ?? HOVERING.y;
}

/** A gate before it has a place, with the least space that it wants before it. */
type Shape = Omit<Gate, 'x'> & { readonly space: number };

/** `hardness` goes from 0 at the start to 1 where the pace is at its top. */
const SHAPES: Readonly<Record<Mode, (random: Random, hardness: number, last: Gate | undefined) => Shape>> = {
  classic(random, hardness, last) {
    const width = random.integer(18, 48);
    const height = random.integer(Math.round(lerp(58, 76, hardness)), Math.round(lerp(112, 138, hardness)));
    // The side changes three times in four: a row on one side asks nothing of the player.
    const hangs = random.integer(0, 3) < (last === undefined ? 2 : last.ceiling > 0 ? 1 : 3);
    const [ceiling, floor] = hangs ? [height, SKY_HEIGHT] : [0, SKY_HEIGHT - height];
    const room = Math.round(lerp(32, 23, hardness));
    return {
      width,
      ceiling,
      floor,
      lane: clamp(laneOf(last), ceiling + room, floor - room),
      space: random.integer(46, 76),
    };
  },
  pipes(random, hardness) {
    const room = Math.round(lerp(32, 23, hardness));
    const lane = random.integer(room + 22, SKY_HEIGHT - room - 28);
    return { width: PIPE_WIDTH, ceiling: lane - room, floor: lane + room, lane, space: lerp(80, 104, hardness) };
  },
};

function gateAfter(last: Gate | undefined, mode: Mode, random: Random): Gate {
  const end = last ? last.x + last.width : 0;
  const hardness = Math.min(1, end / distanceAt(TICKS_TO_TOP_PACE));
  const { space, ...shape } = SHAPES[mode](random, hardness, last);
  const ticksToChangeLane = Math.abs(shape.lane - laneOf(last)) * lerp(0.9, 0.68, hardness);
  const needed = 28 + ticksToChangeLane * lerp(FIRST_PACE, TOP_PACE, hardness);
  return { ...shape, x: last ? end + Math.round(Math.max(space, needed)) : FIRST_GATE_AT };
}

/** The course around a distance: gates that are left behind go, and new ones come. */
export function courseAround(course: Course, mode: Mode, distance: number): Course {
  const reachesFarEnough = (gates: readonly Gate[]): boolean => (gates.at(-1)?.x ?? 0) > distance + KEPT.ahead;
  if (reachesFarEnough(course.gates)) return course;
  const random = new Random(course.random);
  const gates = course.gates.filter(({ x, width }) => x + width > distance - KEPT.behind);
  while (!reachesFarEnough(gates)) gates.push(gateAfter(gates.at(-1), mode, random));
  return { gates, random: random.state };
}

export function isPast({ x, width }: Gate, distance: number): boolean {
  return distance - REACH.x >= x + width;
}

/** The heights between which the bird's centre is safe at a distance. */
export function safeHeights(gates: readonly Gate[], distance: number): { top: number; bottom: number } {
  const gate = gates.find((candidate) => distance + REACH.x > candidate.x && !isPast(candidate, distance));
  return {
    top: gate && gate.ceiling > 0 ? gate.ceiling + REACH.y : 0,
    bottom: gate && gate.floor < SKY_HEIGHT ? gate.floor - REACH.y : SKY_HEIGHT,
  };
}
