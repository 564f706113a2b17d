import { itemAt, range } from '@retro/core';
import { withCell } from '../../shared/rules/cells.ts';
import { type Board, ballsInLines, CELLS, EMPTY, FIVES_THROUGH, routesFrom } from './board.ts';
import type { Input, State } from './rules.ts';

/** What five cells are worth with that many balls of one colour in them. */
const WORTH = [0, 1, 7, 40, 220, 3000];

function worthOf(board: Board, five: readonly number[]): number {
  const balls = five.map((cell) => board[cell]).filter((ball) => ball !== EMPTY);
  const most = Math.max(0, ...balls.map((colour) => balls.filter((ball) => ball === colour).length));
  // A stranger in the line can be moved away, at the cost of a turn.
  return itemAt(WORTH, most) / 6 ** (balls.length - most);
}

function gainAt(cell: number, before: Board, after: Board): number {
  return itemAt(FIVES_THROUGH, cell).reduce((sum, five) => sum + worthOf(after, five) - worthOf(before, five), 0);
}

/** The move that does most for the lines on the board, and the balls that it clears. For a game that is not over. */
export function bestMove({ board, diagonal }: State): { move: Input; clears: number } {
  let best = { move: [0, 0] as Input, board, gain: -Infinity };
  for (const from of range(CELLS).filter((cell) => board[cell] !== EMPTY)) {
    const lifted = withCell(board, from, EMPTY);
    const lifting = gainAt(from, board, lifted);
    for (const to of routesFrom(board, from, diagonal).keys()) {
      const moved = withCell(lifted, to, board.charAt(from));
      const gain = lifting + gainAt(to, lifted, moved);
      if (gain > best.gain) best = { move: [from, to], board: moved, gain };
    }
  }
  return { move: best.move, clears: ballsInLines(best.board).length };
}
