import type { SearchBudget } from '@retro/core';
import { lowestBit } from '@retro/core';
import { CELL_COUNT, COLUMNS, type Position } from '../rules/board.ts';
import { Evaluator } from './evaluator.ts';
import { LINE_COUNT, SearchBoard, SWAP } from './search-board.ts';

/** A finished game is worth this and its margin, which is beyond any evaluation. */
const DECIDED = 1000;
const NULL_WINDOW = 1e-6;
/** From this depth on it pays to order moves by the evaluation. */
const EVALUATED_ORDER_DEPTH = 3;
const FULL_DEPTH_MOVES = 3;

export interface Verdict {
  readonly cell: number;
  /** The log-odds of a win, or `DECIDED` and the margin. */
  readonly value: number;
  readonly depth: number;
  /** Every line was followed to the end of the game, so the move is perfect. */
  readonly exact: boolean;
}

function finalValue({ finalLead }: SearchBoard): number {
  return finalLead + Math.sign(finalLead) * DECIDED;
}

/** Iterative-deepening alpha-beta, which looks less far after unpromising moves. */
export class Search {
  private readonly evaluator: Evaluator;
  private readonly board = new SearchBoard();
  private readonly moves = new Int8Array((CELL_COUNT + 1) * COLUMNS);
  private readonly promises = new Float64Array((CELL_COUNT + 1) * COLUMNS);
  /** The move that last refuted a visit to each line, at each ply. */
  private readonly killers = new Int8Array((CELL_COUNT + 1) * LINE_COUNT);
  private reachedHorizon = false;
  private rootMove = -1;

  constructor(weights: Float64Array) {
    this.evaluator = new Evaluator(weights);
  }

  /** The position must have a move. The first ply is searched whatever the budget. */
  run(position: Position, budget: SearchBudget, maxDepth: number = CELL_COUNT): Verdict {
    const board = this.board.load(position);
    this.evaluator.reset(board);
    this.killers.fill(-1);
    let verdict = this.iterate(board, budget, 1);
    for (let depth = 2; depth <= maxDepth && !verdict.exact && !budget.spent; depth++) {
      const deeper = this.iterate(board, budget, depth);
      if (this.rootMove < 0) break;
      // When all moves lose, the one whose loss was hardest to see leaves the opponent most room to err.
      const hopeless = deeper.value <= -DECIDED && !deeper.exact;
      verdict = hopeless ? { ...deeper, cell: verdict.cell } : deeper;
    }
    return verdict;
  }

  private iterate(board: SearchBoard, budget: SearchBudget, depth: number): Verdict {
    this.reachedHorizon = false;
    this.rootMove = -1;
    const value = this.negamax(board, budget, depth, -Infinity, Infinity);
    return { cell: board.cellOf(this.rootMove), value, depth, exact: !this.reachedHorizon && !budget.spent };
  }

  private negamax(board: SearchBoard, budget: SearchBudget, depth: number, floor: number, beta: number): number {
    if (board.moves === 0) return finalValue(board);
    if (depth <= 0) {
      budget.visit();
      this.reachedHorizon = true;
      return this.evaluator.evaluate(board);
    }
    const { ply, line } = board;
    const first = ply * COLUMNS;
    const count = this.order(board, depth);
    let alpha = floor;
    let best = -Infinity;
    budget.visit();
    for (let index = 0; index < count; index++) {
      const move = this.moves[first + index] as number;
      this.evaluator.play(board, move);
      let value = Infinity;
      if (index >= FULL_DEPTH_MOVES && depth >= EVALUATED_ORDER_DEPTH && alpha > -DECIDED) {
        value = -this.negamax(board, budget, depth - 3, -alpha - NULL_WINDOW, -alpha);
      }
      if (value > alpha) value = -this.negamax(board, budget, depth - 1, -beta, -alpha);
      board.undo();
      if (budget.spent && depth > 1) break;
      if (value <= best) continue;
      best = value;
      if (value <= alpha) continue;
      alpha = value;
      this.killers[ply * LINE_COUNT + line] = move;
      if (ply === 0) this.rootMove = move;
      if (alpha >= beta) break;
    }
    return best;
  }

  /** Lists the moves of this ply, the most promising first, and counts them. */
  private order(board: SearchBoard, depth: number): number {
    const { moves, promises } = this;
    const first = board.ply * COLUMNS;
    const killer = this.killers[board.ply * LINE_COUNT + board.line];
    let end = first;
    for (let left = board.moves; left !== 0; left &= left - 1) {
      const move = lowestBit(left);
      const promise = move === killer ? Infinity : this.promiseOf(board, move, depth);
      let place = end++;
      for (; place > first && (promises[place - 1] as number) < promise; place--) {
        promises[place] = promises[place - 1] as number;
        moves[place] = moves[place - 1] as number;
      }
      promises[place] = promise;
      moves[place] = move;
    }
    return end - first;
  }

  private promiseOf(board: SearchBoard, move: number, depth: number): number {
    if (depth < EVALUATED_ORDER_DEPTH) {
      const tile = board.tileOf(move);
      return tile === SWAP ? 2 * (board.other - board.own) : tile;
    }
    this.evaluator.play(board, move);
    const reply = board.moves === 0 ? finalValue(board) : this.evaluator.evaluate(board);
    board.undo();
    return -reply;
  }
}
