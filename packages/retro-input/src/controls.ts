import type { Action, Actions, Context } from './actions.ts';
import { ButtonMatrix } from './button-matrix.ts';
import type { PadEvent } from './pads.ts';
import { ScancodeMatrix, scancodeBytes, scancodeOf } from './scancodes.ts';

/** Keys that belong to the browser or the system, even for an action that takes any key. */
const NEVER_ANY_KEY = /^(Tab|F\d+|(Alt|Control|Meta)(Left|Right)|ContextMenu|CapsLock)$/;

export type Device = 'keyboard' | 'gamepad' | 'touch';

type Edge = 'held' | 'pressed' | 'released';

/** Keys, gamepads and on-screen buttons, read as actions once a tick. */
export class Controls<Id extends string = string> {
  readonly scancodes = new ScancodeMatrix();
  context: Context = 'menu';
  /** Gamepad controls as `player:control`. */
  private readonly pads = new ButtonMatrix<string>();
  private readonly anyKeys = new ButtonMatrix<Id>();
  private readonly virtual = new ButtonMatrix<Id>();
  private readonly matrices = [this.scancodes, this.pads, this.anyKeys, this.virtual];
  private players = 0;

  constructor(public actions: Actions<Id>) {}

  /** Takes a physical key, and returns the live actions that it stands for. */
  key(code: string, down: boolean, repeat = false): Id[] {
    const scancode = scancodeOf(code);
    if (scancode === undefined) return [];
    if (!repeat) for (const byte of scancodeBytes(scancode, down)) this.scancodes.feed(byte);
    const bound = this.live((action) => action.keys.includes(code));
    if (bound.length > 0 || NEVER_ANY_KEY.test(code)) return bound;
    const open = this.live((action) => action.anyKey === true);
    for (const id of down && !repeat ? open : []) {
      this.anyKeys.set(id, true);
      this.anyKeys.set(id, false);
    }
    return open;
  }

  /** Takes a gamepad's change, and returns the live actions that it stands for. */
  pad({ player, control, change }: PadEvent): Id[] {
    this.players = Math.max(this.players, player + 1);
    if (change !== 'repeat') this.pads.set(`${player}:${control}`, change === 'down');
    return this.live((action) => action.pad.includes(control) && (action.player ?? player) === player);
  }

  /** For any other device: a touch pad, a click, a serial button. */
  setVirtual(id: Id, down: boolean): void {
    this.virtual.set(id, down);
  }

  tick(): void {
    for (const matrix of this.matrices) matrix.tick();
  }

  held(id: Id, device?: Device): boolean {
    return this.reads(id, 'held', device);
  }

  pressed(id: Id, device?: Device): boolean {
    return this.reads(id, 'pressed', device);
  }

  released(id: Id, device?: Device): boolean {
    return this.reads(id, 'released', device);
  }

  releaseAll(): void {
    for (const matrix of this.matrices) matrix.releaseAll();
  }

  discardPresses(): void {
    for (const matrix of this.matrices) matrix.discardPresses();
  }

  private live(matches: (action: Action) => boolean): Id[] {
    return (Object.keys(this.actions) as Id[]).filter(
      (id) => this.actions[id].contexts.includes(this.context) && matches(this.actions[id]),
    );
  }

  private reads(id: Id, edge: Edge, device: Device | undefined): boolean {
    const { keys, pad, player } = this.actions[id];
    const counts = (candidate: Device): boolean => (device ?? candidate) === candidate;
    if (counts('touch') && this.virtual[edge](id)) return true;
    if (
      counts('keyboard') &&
      (this.anyKeys[edge](id) || keys.some((code) => this.scancodes[edge](scancodeOf(code) ?? 0)))
    ) {
      return true;
    }
    for (let seat = 0; counts('gamepad') && seat < this.players; seat++) {
      if ((player ?? seat) === seat && pad.some((control) => this.pads[edge](`${seat}:${control}`))) return true;
    }
    return false;
  }
}
