import type { Day } from '@retro/core';
import type { Disk } from './disk.ts';
import type { Terminal } from './terminal.ts';

export interface Clock {
  /** Milliseconds from any fixed start. */
  readonly now: () => number;
  readonly today: () => Day;
}

/** All that a program sees of the world. */
export interface Machine {
  readonly terminal: Terminal;
  readonly disk: Disk;
  readonly clock: Clock;
  /** A seed for a new deal. */
  readonly freshSeed: () => number;
}

/** Runs until the user leaves it. The message of an `InputError` that it throws is shown to them. */
export type Program = (machine: Machine) => Promise<void>;
