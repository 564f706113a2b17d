import { type Day, daySchema, formatClock, Match } from '@retro/core';
import * as v from 'valibot';
import type { BoardGame, Outcome } from './game.ts';

/** What is saved beside the moves. */
export interface Notes {
  readonly milliseconds: number;
  /** The player has had help, so the game sets no record. */
  readonly assisted: boolean;
  /** It is in the statistics, and an undo does not put it there twice. */
  readonly counted: boolean;
  /** Set for a daily challenge. */
  readonly day?: Day;
}

export const notesSchema: v.GenericSchema<unknown, Notes> = v.object({
  milliseconds: v.pipe(v.number(), v.minValue(0)),
  assisted: v.boolean(),
  counted: v.boolean(),
  day: v.optional(daySchema),
});

const FRESH: Notes = { milliseconds: 0, assisted: false, counted: false };

/** One game as a person plays it: undo skips the computer's turns, and help is noted. */
export class Sitting<Deal, State, Input, Event> {
  /** The inputs that belong to the opening, and are never taken back. */
  private readonly fixedInputs: number;
  private clockedAt: number | undefined;

  constructor(
    readonly game: BoardGame<Deal, State, Input, Event>,
    readonly match: Match<Deal, State, Input, Event>,
    public notes: Notes,
  ) {
    const start = game.rules.start(match.deal);
    this.fixedInputs = game.isComputerTurn?.(start) || (game.dealOf && game.awaitsDeal?.(start)) ? 1 : 0;
  }

  static of<Deal, State, Input, Event>(
    game: BoardGame<Deal, State, Input, Event>,
    deal: Deal,
    notes: Partial<Notes> = {},
  ): Sitting<Deal, State, Input, Event> {
    return new Sitting(game, new Match(game.rules, deal), { ...FRESH, ...notes });
  }

  get state(): State {
    return this.match.state;
  }

  /** What a link begins from. */
  get deal(): Deal {
    return this.game.dealOf?.(this.state) ?? this.match.deal;
  }

  get outcome(): Outcome | undefined {
    return this.game.outcome(this.state);
  }

  get isComputerTurn(): boolean {
    return !this.outcome && this.game.isComputerTurn?.(this.state) === true;
  }

  get canUndo(): boolean {
    return this.match.inputs.length > this.fixedInputs;
  }

  get clockRuns(): boolean {
    return this.game.timed && !this.game.awaitsDeal?.(this.state) && !this.outcome;
  }

  get subtitle(): string {
    return this.notes.day ? `Daily ${this.notes.day}` : this.game.category(this.match.deal);
  }

  /** How a finished game ended, with the time of a timed win. */
  get summary(): string {
    const timed = this.game.timed && this.outcome?.kind === 'won';
    return `${this.match.result}${timed ? ` Time: ${formatClock(this.notes.milliseconds / 1000)}.` : ''}`;
  }

  /** Brings the game's clock up to a reading of any other. Call it before each change of the position. */
  clockTo(now: number): void {
    const passed = this.clockRuns ? now - (this.clockedAt ?? now) : 0;
    this.note({ milliseconds: Math.round(this.notes.milliseconds + passed) });
    this.clockedAt = now;
  }

  note(change: Partial<Notes>): void {
    this.notes = { ...this.notes, ...change };
  }

  /** Goes back to before the last move that a person made. */
  undo(): boolean {
    if (!this.canUndo) return false;
    const { rules, isComputerTurn, undoIsHelp } = this.game;
    let state = rules.start(this.match.deal);
    let kept = 0;
    this.match.inputs.forEach((input, index) => {
      if (!isComputerTurn?.(state)) kept = index;
      state = rules.step(state, input).state;
    });
    if (undoIsHelp) this.note({ assisted: true });
    return this.match.undo(this.match.inputs.length - kept);
  }

  /** Goes back to the start, as one step that a redo takes back. The clock runs on: the player has seen the board. */
  restart(): boolean {
    if (!this.canUndo) return false;
    if (this.game.undoIsHelp) this.note({ assisted: true });
    return this.match.undo(this.match.inputs.length - this.fixedInputs);
  }
}
