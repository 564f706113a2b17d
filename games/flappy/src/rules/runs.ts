import type { Mode } from './course.ts';
import { type Bird, fly, HOVERING } from './flight.ts';
import type { Deal, Input, State } from './rules.ts';

const RECENT_COURSES = 12;

/** A finished run, with all that its ghost needs. */
export interface Run extends Deal {
  readonly score: number;
  readonly ticks: number;
  /** The ticks, from 0, in which the bird flapped. */
  readonly flaps: readonly number[];
}

export function runOf(deal: Deal, { score, tick }: State, inputs: readonly Input[]): Run {
  return { ...deal, score, ticks: tick, flaps: inputs.flatMap((input, index) => (input === 1 ? [index] : [])) };
}

/** Of equal scores, the longer flight is the better. */
function bestOf(runs: readonly Run[]): Run | undefined {
  return runs.toSorted((first, second) => second.score - first.score || second.ticks - first.ticks)[0];
}

export function bestInMode(runs: readonly Run[], mode: Mode): Run | undefined {
  return bestOf(runs.filter((run) => run.mode === mode));
}

export function bestOnCourse(runs: readonly Run[], { mode, seed }: Deal): Run | undefined {
  return runs.find((run) => run.mode === mode && run.seed === seed);
}

/** Keeps the best run of each of the latest courses, newest first, and each mode's best for good. */
export function withRun(runs: readonly Run[], run: Run): Run[] {
  const rival = bestOnCourse(runs, run);
  const all = [(rival && bestOf([rival, run])) ?? run, ...runs.filter((other) => other !== rival)];
  return all.filter((kept, index) => index < RECENT_COURSES || kept === bestInMode(all, kept.mode));
}

/** Flies an earlier run again. Where that run ended, the ghost stays. */
export class Ghost {
  previous: Bird = HOVERING;
  bird: Bird = HOVERING;
  tick = 0;
  private nextFlap = 0;

  constructor(private readonly run: Run) {}

  get ended(): boolean {
    return this.tick >= this.run.ticks;
  }

  advance(): void {
    this.previous = this.bird;
    if (this.ended) return;
    const flaps = this.run.flaps[this.nextFlap] === this.tick++;
    if (flaps) this.nextFlap++;
    this.bird = fly(this.bird, flaps);
  }
}
