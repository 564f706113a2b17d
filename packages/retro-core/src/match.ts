import { InputError } from './errors.ts';
import { packInputs, type Recording, unpackRecording } from './recording.ts';
import type { Rules } from './rules.ts';

/** One game in play: its state, with the history that undo, saves and replays come from. */
export class Match<Deal = unknown, State = unknown, Input = unknown, Event = unknown> {
  private current: State;
  private played: Input[] = [];
  private undone: Input[][] = [];

  constructor(
    readonly rules: Rules<Deal, State, Input, Event>,
    readonly deal: Deal,
  ) {
    this.current = rules.start(deal);
  }

  /** Plays a recording to its end. Throws an `InputError` if the rules cannot have produced it. */
  static restore<Deal, State, Input, Event>(
    rules: Rules<Deal, State, Input, Event>,
    recording: Recording,
  ): Match<Deal, State, Input, Event> {
    const { deal, inputs } = unpackRecording(rules, recording);
    const match = new Match(rules, deal);
    inputs.forEach((input, index) => {
      match.play(input);
      if (match.played.length === index) throw new InputError(`its move ${index + 1} is against the rules`);
    });
    return match;
  }

  get state(): State {
    return this.current;
  }

  get inputs(): readonly Input[] {
    return this.played;
  }

  get result(): string | undefined {
    return this.rules.result(this.current);
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  get recording(): Recording<Deal, Input> {
    const { name, version } = this.rules;
    return { rules: name, rulesVersion: version, deal: this.deal, inputs: packInputs(this.played) };
  }

  /** A refused input is not recorded. */
  play(input: Input): readonly Event[] {
    const { state, events } = this.rules.step(this.current, input);
    if (state !== this.current) {
      this.current = state;
      this.played.push(input);
      this.undone.length = 0;
    }
    return events;
  }

  /** Takes back `count` inputs as one step, which one `redo` puts back. */
  undo(count = 1): boolean {
    const kept = Math.max(0, this.played.length - count);
    if (kept === this.played.length) return false;
    this.undone.push(this.played.splice(kept));
    this.current = this.after(this.rules.start(this.deal), this.played);
    return true;
  }

  redo(): boolean {
    const inputs = this.undone.pop();
    if (!inputs) return false;
    this.played = this.played.concat(inputs);
    this.current = this.after(this.current, inputs);
    return true;
  }

  private after(from: State, inputs: readonly Input[]): State {
    return inputs.reduce((state, input) => this.rules.step(state, input).state, from);
  }
}
