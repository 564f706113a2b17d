import { type Direction, range } from '@retro/core';

/** A direction is the d-pad or the left stick, however the gamepad reports them. */
export type PadControl = Direction | `button${number}` | `axis${number}${'+' | '-'}`;

export function isPadControl(text: unknown): text is PadControl {
  return typeof text === 'string' && /^(up|down|left|right|button\d\d?|axis\d\d?[+-])$/.test(text);
}

/** The part of the browser's `Gamepad` that is read. */
export interface PadReading {
  readonly index: number;
  readonly mapping: string;
  readonly buttons: readonly { readonly pressed: boolean }[];
  readonly axes: readonly number[];
}

const AXIS_THRESHOLD = 0.5;
const DIRECTION_BUTTONS: Readonly<Record<number, Direction>> = { 12: 'up', 13: 'down', 14: 'left', 15: 'right' };
const STICK_AXES: Readonly<Record<number, readonly [Direction, Direction]>> = {
  0: ['left', 'right'],
  1: ['up', 'down'],
};

/** Gamepads that the browser cannot map mostly have their d-pad on axes 6 and 7, or as a hat on axis 9. */
const UNMAPPED_AXES: typeof STICK_AXES = { ...STICK_AXES, 6: ['left', 'right'], 7: ['up', 'down'] };
const HAT_AXIS = 9;

/** A hat goes clockwise from up at -1 to up-left at 1, in sevenths, and rests above 1. */
function hatDirections(value: number): Direction[] {
  const position = (value + 1) * 3.5;
  const eighth = Math.round(position);
  if (eighth > 7 || Math.abs(position - eighth) > 0.25) return [];
  return (['up', 'right', 'down', 'left'] as const).filter((_, quarter) =>
    [7, 0, 1].includes((eighth - 2 * quarter + 8) % 8),
  );
}

/** The controls that are down. */
export function activeControls({ mapping, buttons, axes }: PadReading): Set<PadControl> {
  const standard = mapping === 'standard';
  const active = new Set<PadControl>();
  for (const index of range(buttons.length)) {
    if (buttons[index]?.pressed) active.add((standard && DIRECTION_BUTTONS[index]) || `button${index}`);
  }
  axes.forEach((value, index) => {
    if (!standard && index === HAT_AXIS) {
      for (const direction of hatDirections(value)) active.add(direction);
    } else if (Math.abs(value) > AXIS_THRESHOLD) {
      const directions = (standard ? STICK_AXES : UNMAPPED_AXES)[index];
      active.add(directions?.[value < 0 ? 0 : 1] ?? `axis${index}${value < 0 ? '-' : '+'}`);
    }
  });
  return active;
}

const BUTTON_NAMES = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Select', 'Start', 'L3', 'R3'];

export function padLabel(control: PadControl): string {
  const button = /^button(\d+)$/.exec(control)?.[1];
  if (button !== undefined) return BUTTON_NAMES[Number(button)] ?? `Button ${button}`;
  return control.startsWith('axis') ? `Axis ${control.slice(4)}` : `D-pad ${control}`;
}
