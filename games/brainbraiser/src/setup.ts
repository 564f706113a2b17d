import { AMIGA_PAL_HIRES } from '@retro/display';
import type { Player } from './rules/board.ts';
import type { Deal, Seat } from './rules/rules.ts';

export const TICKS_PER_SECOND = AMIGA_PAL_HIRES.rate;
export const MAX_CLOCK = 9999;
/** As a game's clock: no limit, but undo and hints. */
export const UNTIMED = 0;

export const DEVICES = ['keyboard', 'joystick'] as const;
export type Device = (typeof DEVICES)[number];
export const SIDES = ['rows', 'columns'] as const;
export type Side = (typeof SIDES)[number];

/** What the setup menu chooses. */
export interface Setup {
  readonly opponent: Seat;
  /** The person's side against a computer. */
  readonly side: Side;
  readonly devices: readonly [Device, Device];
  readonly joysticks: 1 | 2;
  readonly timed: boolean;
  /** In ticks. */
  readonly clock: number;
}

export const DEFAULT_SETUP: Setup = {
  opponent: 'amiga',
  side: 'rows',
  devices: ['keyboard', 'keyboard'],
  joysticks: 1,
  timed: true,
  clock: 400,
};

/** The Amiga 1990 is always player 2. */
export function canChooseSide(opponent: Seat): boolean {
  return opponent !== 'human' && opponent !== 'amiga';
}

export function seatsOf({ opponent, side }: Pick<Setup, 'opponent' | 'side'>): Deal['seats'] {
  return side === 'columns' && canChooseSide(opponent) ? [opponent, 'human'] : ['human', opponent];
}

export function clockOf({ timed, clock }: Setup): number {
  return timed ? clock : UNTIMED;
}

/** The keyboard, or the number of a gamepad from 0. */
export type Source = 'keyboard' | number;

export function sourceOf({ devices, joysticks }: Setup, player: Player): Source {
  if (devices[player] === 'keyboard') return 'keyboard';
  return joysticks === 2 ? player : 0;
}

/**
 * Whether a device may move for a player. Only the other person's device may not, and even that stands in for a
 * gamepad that is not plugged in.
 */
export function mayMove(setup: Setup, player: Player, source: Source, gamepads: number): boolean {
  const own = sourceOf(setup, player);
  const missing = own !== 'keyboard' && own >= gamepads;
  return source === own || missing || source !== sourceOf(setup, player === 0 ? 1 : 0);
}
