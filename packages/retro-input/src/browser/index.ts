export { operateControls } from './focus-navigation.ts';
export { GamepadWatcher } from './gamepads.ts';
export { keyboardLayout } from './keyboard-layout.ts';
export { isComposing, TextEntry } from './text-entry.ts';
export { type TouchButton, type TouchCluster, TouchPad } from './touch-pad.ts';
