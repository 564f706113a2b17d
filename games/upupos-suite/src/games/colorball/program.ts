import type { Program } from '../../system/program.ts';
import { type Colour, inked, type Span } from '../../system/text.ts';
import { textGrid } from '../shared/text/grid.ts';
import { textProgram } from '../shared/text/loop.ts';
import { askNumbers } from '../shared/text/prompts.ts';
import { CELLS, COLOURS, SIDE } from './rules/board.ts';
import { deal, game, hintFor, MOVE_FIELDS, moveOf } from './rules/game.ts';

const INKS: readonly Colour[] = ['lightRed', 'brown', 'yellow', 'lightGreen', 'lightCyan', 'lightBlue', 'lightMagenta'];

function ball(colour: string): Span {
  return inked(INKS[COLOURS.indexOf(colour)] ?? 'darkGrey', colour);
}

export const program: Program = textProgram({
  game,
  deal,
  async setUp(ask) {
    const prompt = `Number of balls at the start (1-${CELLS}): `;
    const [balls] = await askNumbers(ask, [{ name: 'the number of balls', prompt, min: 1, max: CELLS }]);
    return { balls: String(balls) };
  },
  draw: ({ board, score, next }) => [
    ...textGrid(SIDE, SIDE, (cell) => ball(board.charAt(cell))),
    [`Score: ${score}   Next:`, ...next.flatMap(({ colour }) => [' ', ball(colour)])],
  ],
  askMove: async (ask) => moveOf(await askNumbers(ask, MOVE_FIELDS)),
  hint: (state) => hintFor(state).text,
  verdict: () => 'Game over!',
  farewell: ({ score }) => `Final score: ${score}.`,
});
