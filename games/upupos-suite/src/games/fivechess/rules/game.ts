import type { BoardGame } from '../../shared/rules/game.ts';
import type { PromptedField } from '../../shared/text/prompts.ts';
import {
  formatFields,
  levelAt,
  OTHER_OPPONENTS,
  opponentName,
  outcomeFor,
  parseFields,
  playerName,
  seatOptions,
  seatSettings,
  whoseTurn,
} from '../../two-player/rules/seats.ts';
import { otherSide } from '../../two-player/rules/sides.ts';
import {
  type Deal,
  type Event,
  type Input,
  isOver,
  nameOf,
  pointAt,
  rules,
  SIZE,
  type State,
  turnIn,
  winnerOf,
} from './rules.ts';

const DEAL_FIELDS = ['opponent', 'colour'] as const;

export const MOVE_FIELDS = [
  { name: 'the column', prompt: 'input x: ', min: 1, max: SIZE },
  { name: 'the row', prompt: 'input y: ', min: 1, max: SIZE },
] as const satisfies readonly PromptedField[];

export function moveOf([column, row]: readonly [number, number]): Input {
  return pointAt({ x: column - 1, y: row - 1 });
}

function advice(state: State): string {
  if (isOver(state)) return '';
  const turn = whoseTurn(state.deal, turnIn(state));
  return state.stones.length < 2 && !levelAt(state.deal, turnIn(state))
    ? `${turn} Five in a row wins. ${OTHER_OPPONENTS}`
    : turn;
}

export const game: BoardGame<Deal, State, Input, Event> = {
  id: 'fivechess',
  title: 'Gomoku',
  rules,
  help: [
    {
      heading: 'Five in a row',
      paragraphs: [
        'Take turns to put a stone on an empty point, Black first. Five or more in a row, across, down or diagonally, win. No move is forbidden, and a full board is a draw.',
        'Block three in a row that is open at both ends: once it is four, nothing stops it. To win, make two such threats with one stone.',
      ],
    },
    {
      heading: 'Placing a stone',
      paragraphs: [
        'Choose a point, or type its column and row, as 8,8. On a touch screen the first tap aims and a second places the stone.',
      ],
    },
  ],
  settings: seatSettings({
    beginner: 'Often misses your threats. Start here.',
    easy: 'Blocks most threats, but plans nothing.',
    upupos: 'The original’s computer: it counts rows, so forks beat it.',
    medium: 'Knows good shapes, but does not look ahead.',
    hard: 'Finds long chains of threats.',
    master: 'The full engine, a second a move.',
  }),
  timed: false,
  undoIsHelp: false,
  moveExample: '8,8',
  category: opponentName,
  optionsOf: seatOptions,
  formatDeal: (deal) => formatFields(deal, DEAL_FIELDS),
  parseDeal: (text) => parseFields(text, DEAL_FIELDS),
  outcome: (state) => (isOver(state) ? outcomeFor(state.deal, winnerOf(state)) : undefined),
  isComputerTurn: (state) => levelAt(state.deal, turnIn(state)) !== undefined,
  describe([event], state) {
    if (!event || event.type === 'over') return 'The game is over.';
    if (event.type === 'taken') return `There is a stone on ${nameOf(event.point)} already.`;
    return `${playerName(state.deal, otherSide(turnIn(state)))}: ${nameOf(event.point)}. ${advice(state)}`.trim();
  },
  advice,
};
