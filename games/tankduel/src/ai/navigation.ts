import type { Point } from '@retro/core';
import type { Wall } from '../rules/arena.ts';
import { clearOfWalls } from '../rules/driving.ts';
import { FloorPlan, UNREACHABLE } from '../rules/floor-plan.ts';
import { ahead, distance, HEADINGS, type Pose, turnsBetween } from '../rules/headings.ts';
import type { Manoeuvre } from './evasion.ts';

const PROBE_STEPS = 4;
const PROBE_STRIDE = 8;
/** A turn must shorten the way by this many pixels, or the tank would weave. */
const TURN_COST = 3;

/** Finds the way round walls. */
export class Navigator {
  private readonly plan: FloorPlan;

  constructor(private readonly walls: readonly Wall[]) {
    this.plan = new FloorPlan(walls);
  }

  /** Tells whether any of the goals can be reached from there. */
  headFor(goals: readonly Point[], from: Point): boolean {
    this.plan.leadTo(goals);
    return this.plan.wayFrom(from) < UNREACHABLE;
  }

  /** The way that is left after a short stretch of a manoeuvre, at its shortest. */
  wayAfter(tank: Pose, { heading, throttle }: Manoeuvre): number {
    let place: Point = tank;
    let shortest = Number.POSITIVE_INFINITY;
    for (let step = 0; step < PROBE_STEPS; step++) {
      const wanted = ahead(place, heading, throttle * PROBE_STRIDE);
      place = clearOfWalls(this.walls, wanted);
      // Scraping along a wall works, but looks clumsy.
      shortest = Math.min(shortest, this.plan.wayFrom(place) + distance(place, wanted));
    }
    return shortest;
  }

  course(tank: Pose): Manoeuvre {
    const here = this.plan.wayFrom(tank);
    let best: Manoeuvre = { heading: tank.heading, throttle: 0 };
    let lowest = Number.POSITIVE_INFINITY;
    for (const heading of HEADINGS) {
      const way = this.wayAfter(tank, { heading, throttle: 1 });
      const score = way + TURN_COST * Math.abs(turnsBetween(tank.heading, heading));
      if (way < here && score < lowest) [best, lowest] = [{ heading, throttle: 1 }, score];
    }
    return best;
  }
}
