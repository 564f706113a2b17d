export { type Action, type Actions, type Context, STANDARD_ACTIONS, type StandardAction } from './actions.ts';
export { type Control, conflictOf, type Rebindings, rebind, withRebindings } from './bindings.ts';
export { Controls } from './controls.ts';
export { keyLabel } from './key-labels.ts';
export { isDirection, nearestInDirection } from './navigation.ts';
export { isPadControl, type PadControl, padLabel } from './pad-controls.ts';
export type { PadEvent } from './pads.ts';
export { ScancodeMatrix, scancodeBytes, scancodeOf } from './scancodes.ts';
