import type { Pair, Player } from './arena.ts';
import type { Deal } from './deal.ts';
import type { Pose } from './headings.ts';
import type { Tank } from './tank.ts';

/** Times are in ticks, 60 a second. */
export const COUNTDOWN_BEAT = 36;
export const COUNTDOWN = 3 * COUNTDOWN_BEAT;
export const AFTERMATH = 100;
export const BLAST_LIFETIME = 30;
/** Half an hour. It also bounds the work of opening a replay. */
export const TIME_LIMIT = 108_000;

export const MAX_SHELLS = 20;

export interface Shell extends Pose {
  readonly owner: Player;
  readonly firedAt: number;
  readonly firedFrom: Pose;
  readonly rebounds: number;
  /** When it was fired or last rebounded. */
  readonly straightSince: number;
}

/** Something that flashes and sounds. `dud` is a shot with the muzzle against a wall. */
export interface Blast extends Pose {
  readonly kind: 'shot' | 'dud' | 'rebound' | 'burst';
  readonly tick: number;
}

export type Event = Blast['kind'] | 'count' | 'go' | 'hit';

export interface Hit {
  readonly victim: Player;
  readonly shell: Shell;
}

export interface Outcome {
  readonly tick: number;
  readonly winner: Player | 'draw';
  /** None if the match's time ran out. */
  readonly hits: readonly Hit[];
  /** Where the tanks stood. The winner may drive on. */
  readonly places: Pair<Pose>;
}

export interface State {
  readonly deal: Deal;
  /** From 1. */
  readonly round: number;
  /** Within the round: below zero during the countdown. */
  readonly tick: number;
  /** The ticks of all earlier rounds. */
  readonly played: number;
  readonly scores: Pair<number>;
  readonly tanks: Pair<Tank>;
  readonly shells: readonly Shell[];
  /** The latest, so that a state alone is enough to draw them. */
  readonly blasts: readonly Blast[];
  /** How the round ended, from the hit on. */
  readonly outcome: Outcome | null;
}

/** A drawn round ends a one-hit duel, and counts for nobody in a longer one. */
export function isDecided({ deal, scores, outcome }: State): boolean {
  return outcome !== null && (deal.firstTo === 1 || outcome.hits.length === 0 || Math.max(...scores) >= deal.firstTo);
}

/** The duel is decided and its last explosion has died down. */
export function isFinished(state: State): boolean {
  return isDecided(state) && state.tick >= (state.outcome?.tick ?? 0) + AFTERMATH;
}
