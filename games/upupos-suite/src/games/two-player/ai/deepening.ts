import { itemAt, type SearchBudget } from '@retro/core';
import { INFINITE, isProven, WIN } from './scores.ts';

export interface Verdict<Move> {
  readonly move: Move;
  /** For the side that moves. */
  readonly score: number;
  /** The last depth that was searched to its end, in plies. */
  readonly depth: number;
}

/** Plays a move at the root and searches what follows. The score is for the side that played it. */
export type MoveSearch<Move> = (move: Move, depth: number, alpha: number, beta: number, rank: number) => number;

/** A depth that starts later than this share of the budget rarely gets through its first move. */
const LAST_START = 0.8;
const MAX_DEPTH = 60;

/** Iterative deepening, with the best move so far first. A depth that is cut short still counts for the moves it finished. */
export function deepen<Move>(moves: readonly Move[], budget: SearchBudget, search: MoveSearch<Move>): Verdict<Move> {
  const ranked = [...moves];
  let verdict: Verdict<Move> = { move: itemAt(ranked, 0), score: 0, depth: 0 };
  if (ranked.length === 1) return verdict;
  for (let depth = 1; depth <= MAX_DEPTH && (depth === 1 || budget.used < LAST_START); depth++) {
    let best = -INFINITE;
    for (const [rank, move] of [...ranked].entries()) {
      let score = rank === 0 ? INFINITE : search(move, depth, best, best + 1, rank);
      if (score > best && !budget.spent) score = search(move, depth, best, INFINITE, 0);
      if (budget.spent) return verdict;
      if (score <= best) continue;
      best = score;
      ranked.unshift(...ranked.splice(rank, 1));
      verdict = { move, score, depth: depth - 1 };
    }
    verdict = { ...verdict, depth };
    if (isProven(best) && WIN - Math.abs(best) <= depth) break;
  }
  return verdict;
}
