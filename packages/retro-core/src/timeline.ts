import { clamp, itemAt } from './numbers.ts';
import type { Rules } from './rules.ts';

const CHECKPOINT_SPACING = 512;

/** Finds the state at any point of a finished game, without keeping every state. */
export class Timeline<Deal, State, Input> {
  private readonly checkpoints: State[];
  private position = 0;
  private state: State;

  constructor(
    private readonly rules: Rules<Deal, State, Input, unknown>,
    deal: Deal,
    private readonly inputs: readonly Input[],
  ) {
    this.state = rules.start(deal);
    this.checkpoints = [this.state];
  }

  get length(): number {
    return this.inputs.length;
  }

  /** The state after that many inputs. Cheapest when asked in rising order. */
  stateAt(wanted: number): State {
    const target = clamp(wanted, 0, this.length);
    const checkpoint = Math.min(Math.floor(target / CHECKPOINT_SPACING), this.checkpoints.length - 1);
    if (target < this.position || checkpoint * CHECKPOINT_SPACING > this.position) {
      this.position = checkpoint * CHECKPOINT_SPACING;
      this.state = itemAt(this.checkpoints, checkpoint);
    }
    while (this.position < target) {
      this.state = this.rules.step(this.state, this.inputs[this.position++] as Input).state;
      if (this.position === this.checkpoints.length * CHECKPOINT_SPACING) this.checkpoints.push(this.state);
    }
    return this.state;
  }
}
