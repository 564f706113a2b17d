import type { Entry } from './layout.ts';
import type { Machine } from './program.ts';
import type { Scheduler } from './scheduler.ts';

/** A browser or a real terminal. */
export interface Host extends Machine {
  /** Resolves when the player leaves the game. */
  playGame(id: string, system: System): Promise<void>;
}

/** What lasts from boot to shutdown. */
export interface System extends Host {
  readonly scheduler: Scheduler;
  /** The calendar's current month, once it has left today's. */
  readonly calendar: { month?: { readonly year: number; readonly month: number } };
  /** Runs a line of the shell. */
  execute(line: string): Promise<unknown>;
}

export interface Manual {
  readonly description: string;
  /** Its flags or its own commands. */
  readonly entries?: readonly Entry[];
  readonly examples?: readonly string[];
}

/** A command of the shell that is loaded when it is first needed. */
export interface App {
  readonly manual: Manual;
  readonly flags?: readonly string[];
  run(system: System, operands: string): unknown;
}
