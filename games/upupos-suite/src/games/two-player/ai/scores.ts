/** A win on the spot. One that is some plies away scores that many less. */
export const WIN = 30_000;
export const INFINITE = WIN + 1;

/** Scores from here up are proven wins. */
export const PROVEN = WIN - 1000;

export function isProven(score: number): boolean {
  return score >= PROVEN || score <= -PROVEN;
}

/** Counts a proven score from `plies` further down the tree: tables hold scores as their own position sees them. */
export function rebased(score: number, plies: number): number {
  if (score >= PROVEN) return score + plies;
  return score <= -PROVEN ? score - plies : score;
}

/** What a stored score says about the true one. */
const AT_LEAST = 1;
const AT_MOST = 2;

export function boundOf(score: number, alpha: number, beta: number): number {
  return (score > alpha ? AT_LEAST : 0) | (score < beta ? AT_MOST : 0);
}

/** Whether a stored score answers a search whose window is closed just below `beta`. */
export function settles(bound: number, score: number, beta: number): boolean {
  return (bound & (score >= beta ? AT_LEAST : AT_MOST)) !== 0;
}
