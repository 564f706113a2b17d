import { InputError, itemAt } from '@retro/core';
import * as v from 'valibot';
import type { Outcome } from '../../shared/rules/game.ts';
import type { Options, Setting } from '../../shared/rules/settings.ts';
import { BLACK, type Side, sideName, WHITE } from './sides.ts';

const LEVEL_NAMES = {
  beginner: 'Beginner',
  easy: 'Easy',
  medium: 'Medium',
  upupos: 'UpUpOS 2021',
  hard: 'Hard',
  master: 'Master',
} as const;

export type Level = keyof typeof LEVEL_NAMES;

const OPPONENT_NAMES = { ...LEVEL_NAMES, friend: 'Two people' } as const;
const OPPONENTS = Object.keys(OPPONENT_NAMES) as (keyof typeof OPPONENT_NAMES)[];
const COLOURS = ['black', 'white'] as const;

export const OTHER_OPPONENTS = '“New” offers other opponents.';

/** Who sits at the board. */
export interface Seats {
  readonly opponent: Level | 'friend';
  /** The player's, who sits at the near side. */
  readonly colour: (typeof COLOURS)[number];
}

export const SEAT_SCHEMAS = {
  opponent: v.picklist(OPPONENTS, `must be one of ${OPPONENTS.join(', ')}`),
  colour: v.picklist(COLOURS, 'must be black or white'),
} as const;

/** `notes` describes the levels, from the weakest up. */
export function seatSettings(notes: Readonly<Record<Level, string>>): Setting[] {
  const opponents = Object.entries({ ...notes, friend: 'Take turns on this device.' });
  return [
    {
      id: 'opponent',
      label: 'Opponent',
      initial: 'easy',
      choices: opponents.map(([value, note]) => ({ value, note, label: OPPONENT_NAMES[value as Level] })),
    },
    {
      id: 'colour',
      label: 'Your colour',
      initial: 'black',
      applies: ({ opponent }) => opponent !== 'friend',
      choices: [
        { value: 'black', label: 'Black', note: 'You move first.' },
        { value: 'white', label: 'White', note: 'The computer moves first.' },
      ],
    },
  ];
}

/** From settled options. */
export function seatsOf({ opponent, colour }: Options): Seats {
  return { opponent, colour: opponent === 'friend' ? 'black' : colour } as Seats;
}

export function seatOptions({ opponent, colour }: Seats): Options {
  return { opponent, colour };
}

export function opponentName({ opponent }: Seats): string {
  return OPPONENT_NAMES[opponent];
}

export function nearSide({ colour }: Seats): Side {
  return colour === 'black' ? BLACK : WHITE;
}

/** The level that plays a side, unless a person does. */
export function levelAt(seats: Seats, side: Side): Level | undefined {
  return seats.opponent === 'friend' || side === nearSide(seats) ? undefined : seats.opponent;
}

export function playerName(seats: Seats, side: Side): string {
  if (seats.opponent === 'friend') return sideName(side);
  return levelAt(seats, side) ? 'Computer' : 'You';
}

export function whoseTurn(seats: Seats, side: Side): string {
  if (seats.opponent === 'friend') return `${sideName(side)} to move.`;
  return levelAt(seats, side) ? 'The computer is thinking…' : `Your move, as ${sideName(side)}.`;
}

/** No winner is a draw. */
export function outcomeFor(seats: Seats, winner: Side | undefined): Outcome {
  if (winner === undefined) return { kind: 'drawn', heading: 'A draw' };
  if (seats.opponent === 'friend') return { kind: 'over', heading: `${sideName(winner)} wins!` };
  return levelAt(seats, winner) ? { kind: 'lost', heading: 'Computer wins' } : { kind: 'won', heading: 'You win!' };
}

/** A deal in a link is its values with `_` between them. */
export function formatFields<Deal>(deal: Deal, names: readonly (keyof Deal)[]): string {
  return names.flatMap((name) => deal[name] ?? []).join('_');
}

export function parseFields(text: string, names: readonly string[]): Record<string, string> {
  const values = text.split('_');
  if (values.length > names.length) throw new InputError(`a deal has at most ${names.length} parts`);
  return Object.fromEntries(values.map((value, index) => [itemAt(names, index), value]));
}
