import type { Action, Actions, Binding } from './actions.ts';
import type { PadControl } from './pad-controls.ts';

/** The player's own choices, by action. */
export type Rebindings = Readonly<Record<string, Partial<Binding>>>;

export type Control = { readonly key: string } | { readonly pad: PadControl };

export function withRebindings(defaults: Actions, rebindings: Rebindings): Actions {
  return Object.fromEntries(Object.entries(defaults).map(([id, action]) => [id, { ...action, ...rebindings[id] }]));
}

/** The other action that already has this control while `id` is live. */
export function conflictOf(actions: Actions, id: string, control: Control): Action | undefined {
  const action = actions[id];
  if (!action) return undefined;
  return Object.values(actions).find((other) => {
    if (other === action || !other.contexts.some((context) => action.contexts.includes(context))) return false;
    if ('key' in control) return other.keys.includes(control.key);
    const samePad = other.player === undefined || action.player === undefined || other.player === action.player;
    return samePad && other.pad.includes(control.pad);
  });
}

/** Gives an action one new key or gamepad control. Esc always pauses, so it stays where it is. */
export function rebind(rebindings: Rebindings, id: string, control: Control): Rebindings {
  const change =
    'key' in control ? { keys: id === 'pause' ? ['Escape', control.key] : [control.key] } : { pad: [control.pad] };
  return { ...rebindings, [id]: { ...rebindings[id], ...change } };
}
