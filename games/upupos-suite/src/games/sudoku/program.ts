import { range } from '@retro/core';
import type { Program } from '../../system/program.ts';
import { inked, type Line, type Span } from '../../system/text.ts';
import { textProgram } from '../shared/text/loop.ts';
import { askNumbers } from '../shared/text/prompts.ts';
import { deal, game, MOVE_FIELDS, moveOf, withoutCellLetters } from './rules/game.ts';
import { BLANK, clashesWith, parseGrid } from './rules/grid.ts';
import { hintFor } from './rules/hint.ts';
import { ownDeal, type State } from './rules/rules.ts';

const RULE = `  ${'+---------'.repeat(3)}+`;

/** An entry stands in brackets, and one that clashes between exclamation marks. */
function cellText({ grid, givens }: State, cell: number): Span {
  const digit = grid.charAt(cell);
  if (digit === BLANK) return inked('darkGrey', ' 0 ');
  if (givens[cell] !== BLANK) return inked('white', ` ${digit} `);
  return clashesWith(grid, cell).length > 0 ? inked('lightRed', `!${digit}!`) : inked('lightCyan', `(${digit})`);
}

function draw(state: State): Line[] {
  const threes = (parts: (column: number) => string | Span, bar: string): (string | Span)[] =>
    range(9).flatMap((column) => [column % 3 === 0 ? bar : '', parts(column)]);
  return [
    ['  ', ...threes((column) => inked('cyan', ` ${column + 1} `), ' ')],
    ...range(9).flatMap((row) => [
      ...(row % 3 === 0 ? [RULE] : []),
      [inked('cyan', `${row + 1} `), ...threes((column) => cellText(state, 9 * row + column), '|'), '|'],
    ]),
    RULE,
  ];
}

/** The text board has no pencil marks, so its hint goes on as far as the next digit. */
function hintsToNextDigit(state: State): string {
  const { text, input } = hintFor(state);
  return input[0] === 'marks' ? `${text}\n${hintsToNextDigit(game.rules.step(state, input).state)}` : text;
}

export const program: Program = textProgram({
  game,
  deal,
  draw,
  askMove: async (ask) =>
    moveOf(await askNumbers(async (prompt) => withoutCellLetters(await ask(prompt)), MOVE_FIELDS)),
  hint: hintsToNextDigit,
  verdict: () => 'game success',
  commands: {
    own: {
      help: 'own, then 81 cells with . or 0 for a blank, plays your own puzzle.',
      run: (_, text) => ({ deal: ownDeal(parseGrid(text)) }),
    },
  },
});
