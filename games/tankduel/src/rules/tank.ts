import type { Player } from './arena.ts';
import type { Pose } from './headings.ts';

/** One player's controls during a tick are a sum of these. */
export const BUTTON = { forward: 1, back: 2, left: 4, right: 8, fire: 16 } as const;

/** Both players' buttons as one number, so that a recording packs well. */
export function inputOf(first: number, second: number): number {
  return first | (second << 5);
}

export function buttonsOf(input: number, player: Player): number {
  return (input >> (5 * player)) & 31;
}

/** Times are in ticks. The first repeat waits longest, so that a slow tap is still one turn. */
const TURN_DELAY = 15;
const TURN_INTERVAL = 9;
const RELOAD = 15;

const LONG_AGO = -1000;

export interface Tank extends Pose {
  /** As they were at the last tick. */
  readonly buttons: number;
  readonly turnedAt: number;
  /** 1 for clockwise, -1 for anticlockwise. */
  readonly lastTurn: number;
  readonly turnRepeatsAt: number;
  readonly firedAt: number;
  /** A tap during the reload fires as soon as it ends. */
  readonly shotWanted: boolean;
  /** How far the tracks have run; backwards counts down. */
  readonly rolled: number;
  readonly wrecked: boolean;
}

export function tankAt({ x, y, heading }: Pose): Tank {
  return {
    x,
    y,
    heading,
    buttons: 0,
    turnedAt: LONG_AGO,
    lastTurn: 0,
    turnRepeatsAt: 0,
    firedAt: LONG_AGO,
    shotWanted: false,
    rolled: 0,
    wrecked: false,
  };
}

export function throttleOf(buttons: number): number {
  return Math.sign(buttons & BUTTON.forward) - Math.sign(buttons & BUTTON.back);
}

function steeringOf(buttons: number): number {
  return Math.sign(buttons & BUTTON.right) - Math.sign(buttons & BUTTON.left);
}

/** The tank after it has read its buttons: turned, and with the trigger noted. */
export function operated(tank: Tank, buttons: number, tick: number): Tank {
  const steering = steeringOf(buttons);
  const fresh = steering !== steeringOf(tank.buttons);
  const shotWanted = tank.shotWanted || (buttons & ~tank.buttons & BUTTON.fire) !== 0;
  if (steering === 0 || (!fresh && tick < tank.turnRepeatsAt)) return { ...tank, buttons, shotWanted };
  return {
    ...tank,
    buttons,
    shotWanted,
    heading: (tank.heading + steering) & 7,
    turnedAt: tick,
    lastTurn: steering,
    turnRepeatsAt: tick + (fresh ? TURN_DELAY : TURN_INTERVAL),
  };
}

export function pullsTrigger(tank: Tank, tick: number): boolean {
  return (tank.shotWanted || (tank.buttons & BUTTON.fire) !== 0) && tick - tank.firedAt >= RELOAD;
}
