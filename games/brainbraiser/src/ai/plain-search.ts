import { lowestBit } from '@retro/core';
import type { Position } from '../rules/board.ts';
import { SearchBoard } from './search-board.ts';

const board = new SearchBoard();

/** Alpha-beta on the score difference alone, to a fixed depth. Of equal moves it takes the first. */
export function plainSearchMove(position: Position, depth: number, privileged = false): number {
  board.load(position, privileged);
  let chosen = -1;

  function negamax(remaining: number, floor: number, beta: number): number {
    if (board.moves === 0) return board.finalLead;
    if (remaining === 0) return board.own - board.other;
    let alpha = floor;
    for (let moves = board.moves; moves !== 0 && alpha < beta; moves &= moves - 1) {
      const move = lowestBit(moves);
      board.play(move);
      const value = 0 - negamax(remaining - 1, 0 - beta, 0 - alpha);
      board.undo();
      if (value <= alpha) continue;
      alpha = value;
      if (remaining === depth) chosen = move;
    }
    return alpha;
  }

  negamax(depth, -(2 ** 29), 2 ** 29);
  return board.cellOf(chosen);
}
