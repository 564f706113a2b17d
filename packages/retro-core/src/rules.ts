import type { GenericSchema } from 'valibot';

export interface Step<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

/**
 * The contract of every game: a deal and a list of inputs decide all that happens.
 * Deals, states and inputs are plain JSON data, and are never changed in place.
 */
export interface Rules<Deal = unknown, State = unknown, Input = unknown, Event = unknown> {
  /** Unique in the arcade. Saves and replays carry it. */
  readonly name: string;
  /** Goes up when the same deal and inputs would give another game. */
  readonly version: number;
  /** Accepts only deals that `start` can play: links and files are checked with it. */
  readonly dealSchema: GenericSchema<unknown, Deal>;
  readonly inputSchema: GenericSchema<unknown, Input>;
  start(deal: Deal): State;
  /** A refused input returns the very same state object, with events that say why. */
  step(state: State, input: Input): Step<State, Event>;
  /** The outcome as a sentence, once the game is over. */
  result(state: State): string | undefined;
}
