import type { BoardGame } from '../../shared/rules/game.ts';
import type { Options } from '../../shared/rules/settings.ts';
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
  seatsOf,
  whoseTurn,
} from '../../two-player/rules/seats.ts';
import { otherSide } from '../../two-player/rules/sides.ts';
import { formatMove } from './notation.ts';
import { QUIET_PLIES_TO_DRAW, samePosition, type Variant } from './position.ts';
import { type Deal, type Event, type Input, movesIn, rules, type State } from './rules.ts';

const DEAL_FIELDS = ['opponent', 'colour', 'variant', 'fen'] as const;
const WARNING_PLIES = 20;

const VARIANT_RULES: Readonly<Record<Variant, string>> = {
  house: 'Men capture backwards too.',
  english: 'Men capture forwards only.',
};

const VARIANT_NAMES: Readonly<Record<Variant, string>> = { house: 'House', english: 'English' };

export function dealFor(options: Options): Deal {
  return { ...seatsOf(options), variant: options.variant as Variant };
}

/** The rule that bears on this turn, if it might surprise. */
function reminder(state: State): string {
  const { deal, position, earlier } = state;
  const [move] = movesIn(state);
  const most = move?.captured.length ?? 0;
  if (most > 1 && deal.variant === 'house') return `House rules: take the most pieces, ${most}.`;
  if (move && most > 0) return 'Capturing is compulsory.';
  if (earlier.some((past) => samePosition(past, position))) return 'This position once more is a draw.';
  const left = QUIET_PLIES_TO_DRAW - earlier.length;
  return left <= WARNING_PLIES ? `Moves to a draw without progress: ${Math.ceil(left / 2)}.` : '';
}

function advice(state: State): string {
  const { deal, position, ending, played } = state;
  if (ending) return '';
  const turn = whoseTurn(deal, position.turn);
  if (levelAt(deal, position.turn)) return turn;
  const welcome = played.length < 2 ? `${VARIANT_RULES[deal.variant]} ${OTHER_OPPONENTS}` : '';
  return `${turn} ${reminder(state) || welcome}`.trim();
}

export const game: BoardGame<Deal, State, Input, Event> = {
  id: 'draughts',
  title: 'Draughts',
  rules,
  help: [
    {
      heading: 'The rules',
      paragraphs: [
        'Take or block all the other side’s pieces to win. Black moves first. A man steps one square diagonally forwards. One that ends a move on the far row becomes a king, which steps backwards too.',
        'To capture, jump over an enemy to the empty square behind it, and go on while the piece can jump again. If you can capture, you must.',
        'House rules: men capture backwards too, and you must choose a route that takes the most pieces. English rules: men capture forwards only, and you may choose any route.',
        'A game is drawn when a position comes up for the third time, or after 40 moves each with no capture and no move of a man.',
      ],
    },
    {
      heading: 'Moving',
      paragraphs: [
        'Drag a piece, or choose it and then its square. A piece with an orange ring must capture. Where a capture forks, choose one jump at a time.',
        'You can type a move by the squares’ numbers, as 11-15 or 22x15x8, or as the original had it: place 2 5,6 4,7. PDN saves the game for other draughts programs.',
      ],
    },
  ],
  settings: [
    ...seatSettings({
      beginner: 'Gives pieces away. Start here.',
      easy: 'Usually sees a capture coming, but not a trap.',
      medium: 'Takes what you leave, and slips now and then.',
      upupos: 'The original’s computer: seven moves ahead, counting pieces.',
      hard: 'Plays for position, and rarely errs.',
      master: 'The full engine, a second a move.',
    }),
    {
      id: 'variant',
      label: 'Rules',
      initial: 'house',
      choices: [
        {
          value: 'house',
          label: VARIANT_NAMES.house,
          note: 'Men capture backwards too, and you must take the most pieces.',
        },
        {
          value: 'english',
          label: VARIANT_NAMES.english,
          note: 'Men capture forwards only, and you choose any capture.',
        },
      ],
    },
  ],
  timed: false,
  undoIsHelp: false,
  moveExample: '11-15 or 22-18',
  category: (deal) => `${opponentName(deal)}, ${VARIANT_NAMES[deal.variant]}`,
  optionsOf: (deal) => ({ ...seatOptions(deal), variant: deal.variant }),
  formatDeal: (deal) => formatFields(deal, DEAL_FIELDS),
  parseDeal: (text) => parseFields(text, DEAL_FIELDS),
  outcome: ({ deal, ending }) => ending && outcomeFor(deal, ending.winner),
  isComputerTurn: ({ deal, position }) => levelAt(deal, position.turn) !== undefined,
  describe([event], state) {
    if (event?.type !== 'moved') return 'That move is against the rules.';
    const { move, crowned } = event;
    const mover = playerName(state.deal, otherSide(state.position.turn));
    return `${mover}: ${formatMove(move)}${crowned ? ', a king!' : '.'} ${advice(state)}`.trim();
  },
  advice,
};
