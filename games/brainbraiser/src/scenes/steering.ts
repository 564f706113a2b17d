import type { Cabinet } from '@retro/cabinet';
import { padLabel } from '@retro/input';
import type { Action } from '../manifest.ts';
import { otherPlayer, type Player } from '../rules/board.ts';
import type { Deal } from '../rules/rules.ts';
import { SETUP } from '../saves.ts';
import { type Device, mayMove, type Setup, sourceOf } from '../setup.ts';
import type { Words } from '../words/index.ts';

const SLIDES = [
  ['slideLeft', 'slideRight'],
  ['slideUp', 'slideDown'],
] as const;

/** Which way an action slides a player's cursor, if it is theirs. */
export function slideStep(action: string, player: Player): -1 | 1 | undefined {
  const [back, forth] = SLIDES[player];
  return action === back ? -1 : action === forth ? 1 : undefined;
}

/** Who moves with which device. */
export class Steering {
  private readonly setup: Setup;
  private readonly twoPeople: boolean;

  constructor(
    private readonly cabinet: Cabinet<Action>,
    private readonly seats: Deal['seats'],
  ) {
    this.setup = cabinet.saves.record(SETUP).read();
    this.twoPeople = seats.every((seat) => seat === 'human');
  }

  /** The player's own device, if what was just pressed is the other person's. */
  expectedInstead(player: Player): Device | undefined {
    const { current, lastPad, gamepads } = this.cabinet.devices;
    const source = current === 'gamepad' ? lastPad : 'keyboard';
    const refused = this.twoPeople && !mayMove(this.setup, player, source, gamepads.count);
    return refused ? this.setup.devices[player] : undefined;
  }

  /** What the person who moves now, or next, can press. */
  controlsLine({ controls }: Words, mover: Player): string {
    const { cabinet } = this;
    const { current, gamepads } = cabinet.devices;
    const { actions } = cabinet.controls;
    const player = this.seats[mover] === 'human' ? mover : otherPlayer(mover);
    const own = sourceOf(this.setup, player);
    const joystick =
      (own !== 'keyboard' && own < gamepads.count) || (current === 'gamepad' && !this.expectedInstead(player));
    if (current === 'touch' && !joystick) return controls.touch;
    const labels = (action: Action): string[] =>
      joystick ? actions[action].pad.map(padLabel) : actions[action].keys.map((code) => cabinet.keyLabel(code));
    const [back = [], forth = []] = SLIDES[player].map(labels);
    const slide = back.map((label, index) => `${label}/${forth[index] ?? forth[0]}`).join(` ${controls.or} `);
    const keys = `${slide}: ${controls.slide} · ${labels('take')[0]}: ${controls.take}`;
    return current === 'mouse' && !joystick ? `${controls.mouse} · ${keys}` : keys;
  }
}
