import { columnOf, type Player, rowOf, type Tile } from '../rules/board.ts';
import { type Event, leaderOf, type State } from '../rules/rules.ts';
import { TICKS_PER_SECOND } from '../setup.ts';
import { english, type Words } from './english.ts';
import { german } from './german.ts';

export type { Words };

export const LANGUAGES = ['en', 'de'] as const;
export type Language = (typeof LANGUAGES)[number];
export const WORDS: Readonly<Record<Language, Words>> = { en: english, de: german };

export function tileText(tile: Tile): string {
  return typeof tile === 'number' && tile > 0 ? `+${tile}` : String(tile);
}

export function secondsText(words: Words, ticks: number, decimals?: number): string {
  const seconds = ticks / TICKS_PER_SECOND;
  return `${(decimals === undefined ? String(seconds) : seconds.toFixed(decimals)).replace('.', words.decimalMark)} s`;
}

export function nameOf(words: Words, { seats }: State, player: Player): string {
  const seat = seats[player];
  return seat === 'human' ? words.player(player + 1) : words.seats[seat];
}

export function cellText(words: Words, state: State, cell: number): string {
  const tile = state.cells[cell] ?? null;
  const content = tile === null ? words.takenBy(nameOf(words, state, state.owners[cell] ?? 0)) : tileText(tile);
  return words.cell(rowOf(cell) + 1, columnOf(cell) + 1, content);
}

export function eventsText(words: Words, state: State, events: readonly Event[] = state.events): string {
  return events
    .map((event) =>
      words.events[event.type](nameOf(words, state, event.player), 'points' in event ? tileText(event.points) : ''),
    )
    .join(' ');
}

export function turnText(words: Words, state: State): string {
  const { player, seats } = state;
  const prompt = seats[player] !== 'human' ? 'thinking' : player === 0 ? 'rows' : 'columns';
  return words.turn[prompt](nameOf(words, state, player));
}

export function outcomeText(words: Words, state: State): string {
  const winner = leaderOf(state);
  if (winner === undefined) return words.draw;
  const isLevel = !['human', 'amiga'].includes(state.seats[winner]);
  return words.wins(isLevel ? words.setup.computer : nameOf(words, state, winner));
}
