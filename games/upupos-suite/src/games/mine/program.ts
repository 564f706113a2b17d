import type { Program } from '../../system/program.ts';
import { type Colour, inked, type Span } from '../../system/text.ts';
import { textGrid } from '../shared/text/grid.ts';
import { textProgram } from '../shared/text/loop.ts';
import { askNumbers } from '../shared/text/prompts.ts';
import { MINE } from './rules/field.ts';
import { deal, game, laying, moveFields, moveOf } from './rules/game.ts';
import { hintFor } from './rules/hint.ts';
import { EXPLODED, FLAG, HIDDEN, isWon, type State } from './rules/rules.ts';

const NUMBER_INKS: readonly Colour[] = [
  'lightBlue',
  'lightGreen',
  'lightRed',
  'lightMagenta',
  'brown',
  'lightCyan',
  'white',
  'white',
];

/** At the end a mine is `@`, the one that went off `X`, and a wrong flag `!`. */
function cellText(state: State, cell: number): string | Span {
  const shown = state.cells.charAt(cell);
  const mined = state.layout[cell] === MINE;
  if (shown === HIDDEN)
    return mined && (state.lost || isWon(state)) ? inked('lightRed', '@') : inked('darkGrey', HIDDEN);
  if (shown === FLAG) return inked('yellow', state.lost && !mined ? '!' : FLAG);
  if (shown === EXPLODED) return inked('lightRed', EXPLODED);
  return shown === '0' ? ' ' : inked(NUMBER_INKS[Number(shown) - 1] ?? 'white', shown);
}

export const program: Program = textProgram({
  game,
  deal,
  draw: (state) => [
    ...textGrid(state.deal.width, state.deal.height, (cell) => cellText(state, cell)),
    `Mines: ${state.deal.count}   Flags: ${state.flags}`,
  ],
  async askMove(ask, state, { freshSeed }) {
    const move = moveOf(state.deal, await askNumbers(ask, moveFields(state.deal)));
    return state.layout === '' && move[0] === 'open' ? laying(state.deal, move[1], freshSeed()) : move;
  },
  hint: (state) => (state.layout === '' ? game.advice(state) : hintFor(state).text),
  verdict: ({ lost }) => (lost ? 'game fail' : 'game success'),
});
