import { SearchBudget } from '@retro/core';
import { legalMoves } from '../rules/moves.ts';
import {
  type Move,
  OPENING,
  type Position,
  QUIET_PLIES_TO_DRAW,
  quietPositionsAfter,
  samePosition,
  type Variant,
} from '../rules/position.ts';
import { DraughtsEngine } from './engine.ts';

const WARM_UP_NODES = 30_000;

/**
 * Answers bare positions. One that follows from its last answer is taken for the same game, so that it does not
 * repeat moves where it could win.
 */
export class DraughtsAdviser {
  private readonly engine: DraughtsEngine;
  private left: { position: Position; earlier: readonly Position[] } | undefined;

  constructor(private readonly variant: Variant) {
    this.engine = new DraughtsEngine(variant);
    // Gets the search compiled before the clock runs.
    this.engine.bestMove(OPENING, SearchBudget.ofNodes(WARM_UP_NODES));
  }

  bestMove(position: Position, budget: SearchBudget): Move | undefined {
    const earlier = this.pastOf(position);
    const move = this.engine.bestMove(position, budget, earlier)?.move;
    this.left = move && { position: move.after, earlier: quietPositionsAfter(earlier, position, move) };
    return move;
  }

  private pastOf(position: Position): readonly Position[] {
    const { left } = this;
    // A game that goes on past the limit is played under other rules for draws.
    if (!left || left.earlier.length + 1 >= QUIET_PLIES_TO_DRAW) return [];
    if (samePosition(left.position, position)) return left.earlier;
    const reply = legalMoves(left.position, this.variant).find(({ after }) => samePosition(after, position));
    return reply ? quietPositionsAfter(left.earlier, left.position, reply) : [];
  }
}
