import { InputError, type Seed } from '@retro/core';
import { cellsWith, counted } from '../../shared/rules/cells.ts';
import type { BoardGame } from '../../shared/rules/game.ts';
import type { Options } from '../../shared/rules/settings.ts';
import { CELLS, EMPTY, SIDE } from './board.ts';
import { bestMove } from './hint.ts';
import {
  type Deal,
  dealBalls,
  type Event,
  type Input,
  isOver,
  pointsFor,
  type Refusal,
  rules,
  type State,
} from './rules.ts';

export const BALL_NAMES: Readonly<Record<string, string>> = {
  A: 'red heart',
  B: 'orange square',
  C: 'yellow star',
  D: 'green triangle',
  E: 'cyan ring',
  F: 'blue diamond',
  G: 'purple cross',
};

/** A move's four numbers, in the original's order. */
export const MOVE_FIELDS = [
  { name: 'the ball’s column', prompt: 'Ball X (column): ', min: 1, max: SIDE },
  { name: 'the ball’s row', prompt: 'Ball Y (row): ', min: 1, max: SIDE },
  { name: 'the destination’s column', prompt: 'Destination X (column): ', min: 1, max: SIDE },
  { name: 'the destination’s row', prompt: 'Destination Y (row): ', min: 1, max: SIDE },
] as const;

export function moveOf([x, y, toX, toY]: readonly [number, number, number, number]): Input {
  return [(y - 1) * SIDE + x - 1, (toY - 1) * SIDE + toX - 1];
}

export function placeOf(cell: number): string {
  return `column ${(cell % SIDE) + 1}, row ${Math.floor(cell / SIDE) + 1}`;
}

export function deal(options: Options, seed: Seed): Deal {
  return dealBalls(Number(options.balls), options.paths === 'eight', seed);
}

export function hintFor(state: State): { move: Input; text: string } {
  const { move, clears } = bestMove(state);
  const [from, to] = move;
  const why = clears > 0 ? `clears ${clears} balls` : 'does most for your lines';
  return {
    move,
    text: `Move the ${BALL_NAMES[state.board.charAt(from)]} at ${placeOf(from)} to ${placeOf(to)}: it ${why}.`,
  };
}

const REFUSALS: Readonly<Record<Refusal, string>> = {
  noBall: 'There is no ball there.',
  taken: 'The destination must be empty.',
  noPath: 'There is no path to that cell.',
  over: 'The game is over.',
};

function describeEvent(event: Event, state: State): string {
  if (event.kind === 'refused') {
    return (
      REFUSALS[event.reason] + (event.reason === 'noPath' && !state.diagonal ? ' Balls take no diagonal steps.' : '')
    );
  }
  if (event.kind === 'moved') return `Moved to ${placeOf(state.path.at(-1) ?? 0)}.`;
  const balls = event.cells.length;
  if (event.kind === 'spawned') return `${counted(balls, 'new ball')}.`;
  return `${balls} balls cleared: ${pointsFor(balls)} points!${state.phases.length === 1 ? ' Extra move.' : ''}`;
}

export const game: BoardGame<Deal, State, Input, Event> = {
  id: 'colorball',
  title: 'Colour Ball',
  rules,
  timed: false,
  undoIsHelp: true,
  moveExample: '3 4 7 7',
  help: [
    {
      heading: 'Colour Ball',
      paragraphs: [
        'Move a ball to an empty cell that it has a free path to. Five or more of a kind in a row, a column or a diagonal vanish: five score 10 points, and each further ball 2.',
        'A move that makes no line brings three new balls, and their lines score too. The game ends when the board is full.',
      ],
    },
    {
      heading: 'Playing',
      paragraphs: [
        'Choose a ball and then its destination, or drag it there. The small balls show what comes next, and where.',
        'To type a move, give the ball’s column and row, then the destination’s: 3 4 7 7.',
      ],
    },
  ],
  settings: [
    { id: 'balls', label: 'Balls at the start', initial: '5', min: 1, max: () => CELLS },
    {
      id: 'paths',
      label: 'Paths',
      initial: 'eight',
      choices: [
        { value: 'eight', label: '8 directions', note: 'Balls may also travel diagonally.' },
        { value: 'four', label: '4 directions', note: 'Only along rows and columns: harder.' },
      ],
    },
  ],
  daily: { balls: '9', paths: 'eight' },
  category: ({ diagonal }) => `${diagonal ? 8 : 4}-way paths`,
  optionsOf: ({ diagonal }) => ({ paths: diagonal ? 'eight' : 'four' }),
  formatDeal: ({ board, seed, diagonal }) => `${diagonal ? 8 : 4}-${board}-${seed}`,
  parseDeal(text) {
    const [, ways, board, seed] = /^([48])-([^-]*)-(\d+)$/.exec(text) ?? [];
    if (!ways) throw new InputError('the deal must be 4 or 8, a board and a seed, joined by hyphens');
    return { board, seed: Number(seed), diagonal: ways === '8' };
  },
  outcome: (state) => (isOver(state) ? { kind: 'over', heading: 'Game over!', score: state.score } : undefined),
  describe: (events, state) => events.map((event) => describeEvent(event, state)).join(' '),
  advice: ({ board, path }) =>
    path.length === 0
      ? 'Line up five of a kind. Choose a ball, then an empty cell.'
      : `${counted(cellsWith(board, EMPTY).length, 'cell')} free.`,
};
