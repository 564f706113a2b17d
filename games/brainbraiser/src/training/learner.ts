import type { Random } from '@retro/core';
import { Evaluator, HEADS_START, UNITS, WEIGHT_COUNT } from '../ai/evaluator.ts';
import { lineFeature } from '../ai/features.ts';
import { LINE_COUNT, SearchBoard } from '../ai/search-board.ts';
import type { Position } from '../rules/board.ts';

/** Every position has 25 line features, which would together move 25 times as fast as the others. */
const LINE_RATE = 0.12;
const HEAD_RATE = 0.5;

function probabilityOf(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

export function randomWeights(random: Random): Float64Array {
  return Float64Array.from({ length: WEIGHT_COUNT }, () => (random.fraction() - 0.5) / 5);
}

/** Changes the weights in place, by gradient descent on the cross-entropy. */
export class Learner {
  private readonly evaluator: Evaluator;
  private readonly board = new SearchBoard();
  private readonly gradient = new Float64Array(UNITS);

  constructor(private readonly weights: Float64Array) {
    this.evaluator = new Evaluator(weights);
  }

  /** The chance that the player to move wins. */
  estimate(position: Position): number {
    this.evaluator.reset(this.board.load(position));
    return probabilityOf(this.evaluator.evaluate(this.board));
  }

  learn(position: Position, target: number, rate: number): void {
    const { evaluator, weights, gradient, board } = this;
    const { turn, hidden } = evaluator;
    const step = rate * (target - this.estimate(position));
    const head = HEADS_START + turn.head * UNITS;
    for (let unit = 0; unit < UNITS; unit++) {
      gradient[unit] = (hidden[unit] as number) > 0 ? 2 * (weights[head + unit] as number) : 0;
    }
    this.add(head, hidden, step * HEAD_RATE);
    for (let line = 0; line < LINE_COUNT; line++)
      this.add(lineFeature(board, line) * UNITS, gradient, step * LINE_RATE);
    this.add(turn.spread * UNITS, gradient, step);
    this.add(turn.exits * UNITS, gradient, step);
    this.add(turn.lead * UNITS, gradient, step * (1 - turn.leadShare));
    this.add((turn.lead + 1) * UNITS, gradient, step * turn.leadShare);
  }

  private add(start: number, direction: Float64Array, amount: number): void {
    const { weights } = this;
    for (let unit = 0; unit < UNITS; unit++) {
      weights[start + unit] = (weights[start + unit] as number) + amount * (direction[unit] as number);
    }
  }
}
