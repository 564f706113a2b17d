import { CELL_COUNT } from '../rules/board.ts';
import { FEATURE_COUNT, HEAD_COUNT, lineFeature, TurnFeatures } from './features.ts';
import { LINE_COUNT, type SearchBoard } from './search-board.ts';

/** The size of the network's one hidden layer. Its weights are a row of this size for each feature, then each head. */
export const UNITS = 24;
export const HEADS_START = FEATURE_COUNT * UNITS;
export const WEIGHT_COUNT = HEADS_START + HEAD_COUNT * UNITS;

/** Judges a board as the log-odds that the player to move wins. A move changes two lines, so their sum is kept. */
export class Evaluator {
  readonly turn = new TurnFeatures();
  /** The hidden layer of the last evaluation, for training. */
  readonly hidden = new Float64Array(UNITS);
  private readonly sums = new Float64Array((CELL_COUNT + 1) * UNITS);

  constructor(readonly weights: Float64Array) {}

  reset(board: SearchBoard): void {
    const { sums, weights } = this;
    const sum = board.ply * UNITS;
    sums.fill(0, sum, sum + UNITS);
    for (let line = 0; line < LINE_COUNT; line++) {
      const row = lineFeature(board, line) * UNITS;
      for (let unit = 0; unit < UNITS; unit++) {
        sums[sum + unit] = (sums[sum + unit] as number) + (weights[row + unit] as number);
      }
    }
  }

  /** Plays a move on the board and follows it. `board.undo` alone takes it back. */
  play(board: SearchBoard, move: number): void {
    const { sums, weights } = this;
    const { line } = board;
    const oldFrom = lineFeature(board, line) * UNITS;
    const oldTo = lineFeature(board, move) * UNITS;
    board.play(move);
    const newFrom = lineFeature(board, line) * UNITS;
    const newTo = lineFeature(board, move) * UNITS;
    const sum = board.ply * UNITS;
    for (let unit = 0; unit < UNITS; unit++) {
      sums[sum + unit] =
        (sums[sum + unit - UNITS] as number) +
        ((weights[newFrom + unit] as number) - (weights[oldFrom + unit] as number)) +
        ((weights[newTo + unit] as number) - (weights[oldTo + unit] as number));
    }
  }

  evaluate(board: SearchBoard): number {
    const { sums, weights, turn, hidden } = this;
    turn.read(board);
    const sum = board.ply * UNITS;
    const spread = turn.spread * UNITS;
    const exits = turn.exits * UNITS;
    const lead = turn.lead * UNITS;
    const head = HEADS_START + turn.head * UNITS;
    const share = turn.leadShare;
    let value = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      const input =
        (sums[sum + unit] as number) +
        (weights[spread + unit] as number) +
        (weights[exits + unit] as number) +
        (weights[lead + unit] as number) * (1 - share) +
        (weights[lead + UNITS + unit] as number) * share;
      // Twice the positive part, with no branch to mispredict.
      const output = input + Math.abs(input);
      hidden[unit] = output;
      value += output * (weights[head + unit] as number);
    }
    return value;
  }
}
