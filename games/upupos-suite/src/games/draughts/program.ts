import { InputError, range } from '@retro/core';
import type { Machine, Program } from '../../system/program.ts';
import { inked, type Line, type Span } from '../../system/text.ts';
import { normalised } from '../shared/rules/typing.ts';
import { textProgram } from '../shared/text/loop.ts';
import { nearSide } from '../two-player/rules/seats.ts';
import { moveBy, verdictFor } from '../two-player/text.ts';
import { chooseMove } from './ai/levels.ts';
import { coordinatesOf, readMove } from './rules/choosing.ts';
import { dealFor, game } from './rules/game.ts';
import { formatMove } from './rules/notation.ts';
import { formatPdn } from './rules/pdn.ts';
import { type Move, pieceOn } from './rules/position.ts';
import { type Input, movesIn, type State } from './rules/rules.ts';
import { squareAt } from './rules/squares.ts';

/** What follows `place`, and `AI STEP:`. */
function steps({ route }: Move): string {
  return `${route.length} ${route.map(coordinatesOf).join(' ')}`;
}

function both(move: Move): string {
  return `${formatMove(move)} (place ${steps(move)})`;
}

function glyphOf({ position, deal, last }: State, square: number | undefined): string | Span {
  if (square === undefined) return ' ';
  const piece = pieceOn(position, square);
  const paper = last?.route.includes(square) ? 'blue' : undefined;
  if (!piece) return { text: '.', paper };
  return piece.side === nearSide(deal)
    ? { text: piece.king ? '@' : 'O', ink: 'white', paper }
    : { text: piece.king ? '*' : 'X', ink: 'lightRed', paper };
}

/** As in the original, Black is at the top, and rows and columns count down from 7. The squares' numbers stand beside. */
function draw(state: State): Line[] {
  const rows = range(8).map((row) => {
    const squares = range(8).map((column) => squareAt(row, column));
    return [
      inked('cyan', `${7 - row} `),
      ...squares.flatMap((square) => [' ', glyphOf(state, square)]),
      inked(
        'darkGrey',
        `    ${squares
          .map((square) => String(square ?? '').padStart(2))
          .join('')
          .trimEnd()}`,
      ),
    ];
  });
  const captures = movesIn(state).filter(({ captured }) => captured.length > 0);
  const duty =
    captures.length > 0 && !game.isComputerTurn?.(state) ? [`Captures: ${captures.map(both).join(', ')}`] : [];
  return [...rows, [inked('cyan', '   7 6 5 4 3 2 1 0')], ...duty];
}

function think(state: State, machine: Machine): Input {
  return moveBy(chooseMove, state, state.deal, state.position.turn, machine);
}

export const program: Program = (machine) =>
  textProgram({
    game,
    deal: dealFor,
    async setUp(ask) {
      const answer = normalised(await ask('Do You Want To Start First[Y/n]? '));
      if (!/^(y|yes|n|no|)$/.test(answer)) throw new InputError('answer y or n');
      return { colour: answer.startsWith('n') ? 'white' : 'black' };
    },
    draw,
    async askMove(ask, state) {
      const [example] = movesIn(state).map(steps);
      return formatMove(readMove(state, await ask(`Your move, like "place ${example}": `)));
    },
    hint: (state) => `Try ${both(readMove(state, think(state, machine)))}.`,
    computerMove: (state) => think(state, machine),
    report: (events, state, byComputer) =>
      byComputer && state.last
        ? `AI STEP:${steps(state.last)} (${formatMove(state.last)}). ${game.advice(state)}`.trim()
        : game.describe(events, state),
    verdict: ({ deal, ending }) => verdictFor(deal, ending?.winner),
    commands: {
      moves: { help: 'moves lists the legal moves.', run: ({ state }) => movesIn(state).map(both).join('\n') },
      pdn: { help: 'pdn prints the game as PDN.', run: ({ state }) => formatPdn(state, machine.clock.today()) },
    },
  })(machine);
