import { itemAt, range } from '@retro/core';
import { withCell } from '../../shared/rules/cells.ts';
import { type Board, ballsInLines, CELLS, COLOURS, EMPTY, FIVES_THROUGH, routesFrom } from './board.ts';
import type { Input, State } from './rules.ts';

/** What five cells are worth with that many balls of one colour in them. */
const WORTH = [0, 1, 7, 40, 220, 3000];

/** The balls of each colour in five cells, three bits a colour. */
function tallyOf(board: Board, five: readonly number[]): number {
  let tally = 0;
  for (const cell of five) if (board[cell] !== EMPTY) tally += tallyOfBall(board.charAt(cell));
  return tally;
}

function tallyOfBall(colour: string): number {
  return 1 << (3 * COLOURS.indexOf(colour));
}

function worthOf(tally: number): number {
  let balls = 0;
  let most = 0;
  for (let rest = tally; rest !== 0; rest >>= 3) {
    balls += rest & 7;
    most = Math.max(most, rest & 7);
  }
  // A stranger in the line can be moved away, at the cost of a turn.
  return itemAt(WORTH, most) / 6 ** (balls - most);
}

/** What a ball adds to the lines through an empty cell. */
function gainAt(board: Board, cell: number, colour: string): number {
  let gain = 0;
  for (const five of itemAt(FIVES_THROUGH, cell)) {
    const tally = tallyOf(board, five);
    gain += worthOf(tally + tallyOfBall(colour)) - worthOf(tally);
  }
  return gain;
}

/** The move that does most for the lines on the board, and the balls that it clears. For a game that is not over. */
export function bestMove({ board, diagonal }: State): { move: Input; clears: number } {
  let best = { move: [0, 0] as Input, lifted: board, gain: -Infinity };
  for (const from of range(CELLS).filter((cell) => board[cell] !== EMPTY)) {
    const colour = board.charAt(from);
    const lifted = withCell(board, from, EMPTY);
    const loss = gainAt(lifted, from, colour);
    for (const to of routesFrom(board, from, diagonal).keys()) {
      const gain = gainAt(lifted, to, colour) - loss;
      if (gain > best.gain) best = { move: [from, to], lifted, gain };
    }
  }
  const [from, to] = best.move;
  return { move: best.move, clears: ballsInLines(withCell(best.lifted, to, board.charAt(from))).length };
}
