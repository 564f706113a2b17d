// biome-ignore-all lint/style/noNonNullAssertion: the typed arrays are sized for every index that is used
import { range, type SearchBudget } from '@retro/core';
import { deepen, type Verdict } from '../../two-player/ai/deepening.ts';
import { boundOf, INFINITE, isProven, rebased, settles, WIN } from '../../two-player/ai/scores.ts';
import { type Move, type Position, QUIET_PLIES_TO_DRAW, type Variant } from '../rules/position.ts';
import { ENDS, MAX_MOVES, MAX_PLY, Tree } from '../rules/tree.ts';
import { Evaluation } from './evaluation.ts';
import { WEIGHTS, type Weights } from './weights.ts';

/** An entry is four integers, so this is 4 MB. */
const TABLE_BITS = 18;
const HISTORY_LIMIT = 1 << 14;
const FUTILITY_PER_PLY = 35;
const PROBE_MARGIN = 30;

/**
 * Principal variation search with a transposition table, history ordering and late move reductions. Forced moves
 * cost no depth, and a position is judged only when neither side can capture.
 */
export class DraughtsEngine {
  private readonly tree: Tree;
  private readonly evaluation: Evaluation;
  /** The whole position, then score (16 bits), depth (6), best move's rank (7), bound (2) and turn (1). */
  private readonly table: Int32Array;
  private readonly history = new Int32Array(2 * (ENDS + 1));
  private readonly priorities = new Int32Array(MAX_PLY * MAX_MOVES);
  /** By ply: the plies since a capture or a man's move. */
  private readonly quiet = new Int32Array(MAX_PLY);
  private earlier: readonly Position[] = [];
  private budget!: SearchBudget;

  constructor(
    variant: Variant,
    weights: Weights = WEIGHTS[variant],
    private readonly tableBits = TABLE_BITS,
  ) {
    this.tree = new Tree(variant);
    this.evaluation = new Evaluation(this.tree, weights);
    this.table = new Int32Array(4 << tableBits);
  }

  /** `earlier` holds the positions since the last capture or man's move, oldest first. Nothing if no move is legal. */
  bestMove(position: Position, budget: SearchBudget, earlier: readonly Position[] = []): Verdict<Move> | undefined {
    const moves = this.begin(position, budget, earlier);
    if (moves.length === 0) return undefined;
    const verdict = deepen(range(moves.length), budget, (slot, depth, alpha, beta) =>
      this.after(0, slot, depth - 1, alpha, beta),
    );
    return { ...verdict, move: moves[verdict.move]! };
  }

  /** Every legal move with its own score at a fixed depth. */
  scoreMoves(position: Position, depth: number, budget: SearchBudget, earlier: readonly Position[]): Verdict<Move>[] {
    const moves = this.begin(position, budget, earlier);
    return moves.map((move, slot) => ({ move, depth, score: this.after(0, slot, depth - 1, -INFINITE, INFINITE) }));
  }

  forget(): void {
    this.table.fill(0);
  }

  private begin(position: Position, budget: SearchBudget, earlier: readonly Position[]): Move[] {
    this.budget = budget;
    this.earlier = earlier;
    this.quiet[0] = earlier.length;
    return this.tree.movesOf(position);
  }

  /** Plays a move and searches on. The window and the score are those of the side that plays it. */
  private after(ply: number, slot: number, depth: number, alpha: number, beta: number): number {
    const { tree } = this;
    const kingSteps = tree.captures[slot] === 0 && (tree.kings[ply]! & (1 << (tree.moves[slot]! & 31))) !== 0;
    this.quiet[ply + 1] = kingSteps ? this.quiet[ply]! + 1 : 0;
    tree.play(ply, slot);
    return (0 - this.search(ply + 1, depth, (0 - beta) | 0, (0 - alpha) | 0)) | 0;
  }

  private repeats(ply: number): boolean {
    const { own, enemy, kings, turn } = this.tree;
    const black = (turn[ply] ? enemy : own)[ply]!;
    const white = (turn[ply] ? own : enemy)[ply]!;
    for (let past = ply - 4; past >= ply - this.quiet[ply]!; past -= 2) {
      if (past >= 0) {
        if (own[past] === own[ply] && enemy[past] === enemy[ply] && kings[past] === kings[ply]) return true;
      } else {
        const position = this.earlier[this.earlier.length + past]!;
        if (position.black === black && position.white === white && position.kings === kings[ply]) return true;
      }
    }
    return false;
  }

  private entryOf(ply: number): number {
    const { own, enemy, kings } = this.tree;
    let hash = Math.imul(own[ply]!, 0x9e3779b1);
    hash = Math.imul(hash ^ (hash >>> 15) ^ enemy[ply]!, 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13) ^ kings[ply]!, 0xc2b2ae35);
    return (hash >>> (32 - this.tableBits)) * 4;
  }

  private search(ply: number, depth: number, alpha: number, beta: number): number {
    const { tree, table } = this;
    if (this.budget.visit()) return 0;
    const quiet = this.quiet[ply]!;
    if (quiet >= 4 && (quiet >= QUIET_PLIES_TO_DRAW || this.repeats(ply))) return 0;
    if (tree.own[ply] === 0) return ply - WIN;
    if (ply >= MAX_PLY - 2) return this.evaluation.at(ply);
    const captures = tree.jumpers(ply) !== 0;
    const calm = !captures && tree.jumpers(ply, true) === 0;
    // A threat is played out for one move past the horizon.
    if (!captures && depth <= (calm ? 0 : -1)) return this.evaluation.at(ply);

    const first = ply * MAX_MOVES;
    const end = tree.generate(ply);
    if (end === first) return ply - WIN;
    if (end === first + 1) return this.after(ply, first, captures ? depth : depth - 1, alpha, beta);

    const narrow = beta - alpha === 1;
    const entry = this.entryOf(ply);
    const data = table[entry + 3]!;
    let favourite = -1;
    if (
      depth > 0 &&
      table[entry] === tree.own[ply] &&
      table[entry + 1] === tree.enemy[ply] &&
      table[entry + 2] === tree.kings[ply] &&
      (data & 1) === tree.turn[ply]
    ) {
      const score = rebased(data >> 16, 0 - ply);
      if (narrow && ((data >> 10) & 63) >= depth && settles((data >> 1) & 3, score, beta)) return score;
      favourite = first + ((data >> 3) & 127);
    }

    if (narrow && calm && !isProven(beta)) {
      const standing = this.evaluation.at(ply);
      if (depth <= 3 && standing - FUTILITY_PER_PLY * depth >= beta) return standing;
      // A shallow search that clears the window by a margin stands in for the deep one.
      if (depth >= 4 && standing >= beta) {
        const bar = beta + PROBE_MARGIN + 2 * depth;
        const score = this.search(ply, depth >> 1, bar - 1, bar);
        if (score >= bar) return score;
      }
    }

    const historyBase = tree.turn[ply]! * (ENDS + 1);
    for (let slot = first; slot < end; slot++) {
      this.priorities[slot] =
        slot === favourite ? 2 * HISTORY_LIMIT : this.history[historyBase + (tree.moves[slot]! & ENDS)]!;
    }
    let best = -INFINITE;
    let bestSlot = first;
    for (let rank = 0; rank < end - first && best < beta; rank++) {
      const slot = this.takeNext(first, end);
      const floor = Math.max(alpha, best);
      let score = INFINITE;
      if (rank > 0) {
        const late = !captures && depth >= 3 && rank >= (narrow ? 2 : 3);
        if (late) score = this.after(ply, slot, depth - (narrow && rank >= 5 ? 3 : 2), floor, floor + 1);
        if (score > floor) score = this.after(ply, slot, depth - 1, floor, floor + 1);
      }
      if (rank === 0 || (score > floor && score < beta)) score = this.after(ply, slot, depth - 1, floor, beta);
      if (this.budget.spent) return 0;
      if (!captures && depth > 0) this.remember(historyBase + (tree.moves[slot]! & ENDS), score >= beta, depth);
      if (score > best) {
        best = score;
        if (score > alpha || rank === 0) bestSlot = slot;
      }
    }
    if (depth > 0) {
      table[entry] = tree.own[ply]!;
      table[entry + 1] = tree.enemy[ply]!;
      table[entry + 2] = tree.kings[ply]!;
      table[entry + 3] =
        (rebased(best, ply) << 16) |
        (depth << 10) |
        (((bestSlot - first) & 127) << 3) |
        (boundOf(best, alpha, beta) << 1) |
        tree.turn[ply]!;
    }
    return best;
  }

  private takeNext(first: number, end: number): number {
    const { priorities } = this;
    let next = first;
    for (let slot = first + 1; slot < end; slot++) if (priorities[slot]! > priorities[next]!) next = slot;
    priorities[next] = -2 * HISTORY_LIMIT;
    return next;
  }

  /** A running average of how often a move refutes. */
  private remember(index: number, refuted: boolean, depth: number): void {
    const past = this.history[index]!;
    this.history[index] = past + (((refuted ? HISTORY_LIMIT : 0) - past) >> (depth > 3 ? 4 : 6));
  }
}
