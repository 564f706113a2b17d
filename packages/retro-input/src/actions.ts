import type { PadControl } from './pad-controls.ts';

/** Where an action is live: on screens with targets to choose from, or in real-time play. */
export type Context = 'menu' | 'play';

export interface Binding {
  /** Physical keys, as `KeyboardEvent.code` names them. */
  readonly keys: readonly string[];
  readonly pad: readonly PadControl[];
}

export interface Action extends Binding {
  readonly label: string;
  readonly contexts: readonly Context[];
  /** From 0: only that player's gamepad counts. Without it, any gamepad does. */
  readonly player?: number;
  /** Every key that no other live action has counts too. */
  readonly anyKey?: boolean;
  /** Announced again and again while it is held. */
  readonly repeats?: boolean;
}

export type Actions<Id extends string = string> = Readonly<Record<Id, Action>>;

/** What every game has. */
export const STANDARD_ACTIONS = {
  up: { label: 'Menu up', keys: ['ArrowUp'], pad: ['up'], contexts: ['menu'], repeats: true },
  down: { label: 'Menu down', keys: ['ArrowDown'], pad: ['down'], contexts: ['menu'], repeats: true },
  left: { label: 'Menu left', keys: ['ArrowLeft'], pad: ['left'], contexts: ['menu'], repeats: true },
  right: { label: 'Menu right', keys: ['ArrowRight'], pad: ['right'], contexts: ['menu'], repeats: true },
  confirm: { label: 'Choose', keys: ['Enter', 'Space', 'NumpadEnter'], pad: ['button0'], contexts: ['menu'] },
  back: { label: 'Back', keys: ['Backspace'], pad: ['button1'], contexts: ['menu'] },
  pause: { label: 'Pause', keys: ['Escape', 'KeyP'], pad: ['button9'], contexts: ['menu', 'play'] },
} as const satisfies Actions;

export type StandardAction = keyof typeof STANDARD_ACTIONS;
