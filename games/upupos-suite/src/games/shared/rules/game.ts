import type { HelpSection } from '@retro/cabinet/contract';
import type { Rules, Seed } from '@retro/core';
import type { Options, Setting } from './settings.ts';

export interface Outcome {
  /** For the player. `over` is for a game that is played for points, or between two people. */
  readonly kind: 'won' | 'lost' | 'drawn' | 'over';
  /** At most 14 characters, such as "Solved!". */
  readonly heading: string;
  readonly score?: number;
}

/** All that the shared layer knows of a board game, in the browser and on the text board alike. */
export interface BoardGame<Deal, State, Input, Event> {
  /** As in `game -<id>` and `?open=<id>`. */
  readonly id: string;
  readonly title: string;
  readonly rules: Rules<Deal, State, Input, Event>;
  readonly help: readonly HelpSection[];
  readonly settings: readonly Setting[];
  /** The options of the daily challenge, if there is one. */
  readonly daily?: Options;
  /** Shows a clock, and keeps the best time. */
  readonly timed: boolean;
  /** Whether undo and restart reveal something, so that the game then sets no record. */
  readonly undoIsHelp: boolean;
  /** A typed move, for the prompt. */
  readonly moveExample: string;
  /** Names the kind of game, such as "Expert": the subtitle, and a row of the statistics. At most 30 characters. */
  category(deal: Deal): string;
  /** The options that deal such a game, as far as the deal tells. */
  optionsOf(deal: Deal): Options;
  /** Whether the deal is not complete yet. The clock waits for that. */
  awaitsDeal?(state: State): boolean;
  /** The completed deal, in a game whose first move completes it. That move is never taken back. */
  dealOf?(state: State): Deal;
  /** The deal as the value of a link's `deal`, in characters that need no escaping. */
  formatDeal(deal: Deal): string;
  /** Its result is checked against the rules' schema. Throws an `InputError`. */
  parseDeal(text: string): unknown;
  outcome(state: State): Outcome | undefined;
  isComputerTurn?(state: State): boolean;
  /** What a move did, or why it was refused, given the state after it. */
  describe(events: readonly Event[], state: State): string;
  /** What to do now, for when nothing has just happened. */
  advice(state: State): string;
}

/** Deals a game. Nothing comes back if a later request has replaced this one. */
export type Dealer<Deal> = (options: Options, seed: Seed) => Deal | Promise<Deal | undefined>;
