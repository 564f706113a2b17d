import { itemAt, Random, SearchBudget } from '@retro/core';
import { type Brain, MASTER_MILLISECONDS } from '../../two-player/ai/brain.ts';
import { formatMove } from '../rules/notation.ts';
import type { Move, Variant } from '../rules/position.ts';
import { type Input, movesIn, type State } from '../rules/rules.ts';
import { DraughtsEngine } from './engine.ts';
import { originalMove } from './original.ts';

/** Each move's score is off by up to `error`, where a man is 100. */
const ROUGH = {
  beginner: { depth: 1, error: 600 },
  easy: { depth: 1, error: 140 },
  medium: { depth: 2, error: 55 },
  /** The strong levels' first moves, so that their games differ. */
  opening: { depth: 9, error: 7 },
} as const;

const OPENING_PLIES = 4;
const HARD_NODES = 20_000;

let kept: { variant: Variant; engine: DraughtsEngine } | undefined;

function engineFor(variant: Variant): DraughtsEngine {
  if (kept?.variant !== variant) kept = { variant, engine: new DraughtsEngine(variant) };
  return kept.engine;
}

function roughMove({ deal, position, earlier }: State, style: keyof typeof ROUGH, random: Random): Move {
  const { depth, error } = ROUGH[style];
  const engine = engineFor(deal.variant);
  // What a deeper search has left in the table would make a weak level strong.
  engine.forget();
  const guesses = engine
    .scoreMoves(position, depth, SearchBudget.ofNodes(Infinity), earlier)
    .map(({ move, score }) => ({ move, score: score + random.integer(-error, error) }))
    .sort((first, second) => second.score - first.score);
  return itemAt(guesses, 0).move;
}

export const chooseMove: Brain<State, Input> = (state, level, seed, clock) => {
  const { deal, position, earlier, played } = state;
  const choose = (): Move | undefined => {
    if (level === 'upupos') return originalMove(position, deal.variant);
    if (level !== 'hard' && level !== 'master') return roughMove(state, level, new Random(seed));
    if (played.length < OPENING_PLIES && !deal.fen) return roughMove(state, 'opening', new Random(seed));
    const budget =
      level === 'hard' ? SearchBudget.ofNodes(HARD_NODES) : SearchBudget.ofTime(MASTER_MILLISECONDS, clock);
    return engineFor(deal.variant).bestMove(position, budget, earlier)?.move;
  };
  return formatMove(choose() ?? itemAt(movesIn(state), 0));
};
