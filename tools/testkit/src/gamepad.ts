import type { Page } from '@playwright/test';

const BUTTONS = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  lb: 4,
  rb: 5,
  lt: 6,
  rt: 7,
  select: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

type ButtonName = keyof typeof BUTTONS;

interface StandIns {
  pads?: ({ index: number; mapping: string; axes: number[]; buttons: { pressed: boolean }[] } | null)[];
  onRead?: () => void;
}

export interface StandInGamepad {
  set(button: ButtonName, down: boolean): Promise<void>;
  /** Presses and releases each in turn. */
  press(...buttons: ButtonName[]): Promise<void>;
  unplug(): Promise<void>;
}

/** Plugs a standard gamepad into the open page. Browsers offer no way to send a real one's events. */
export async function plugGamepad(page: Page, slot = 0): Promise<StandInGamepad> {
  await page.evaluate((index) => {
    const standIns = window as StandIns;
    const pads = standIns.pads ?? [null, null, null, null];
    standIns.pads = pads;
    pads[index] = {
      index,
      mapping: 'standard',
      axes: [0, 0, 0, 0],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    };
    navigator.getGamepads = () => {
      standIns.onRead?.();
      return pads as unknown as Gamepad[];
    };
    window.dispatchEvent(new Event('gamepadconnected'));
  }, slot);
  /** Resolves once the page has seen each state in turn. */
  const pass = (button: ButtonName, states: boolean[]): Promise<void> =>
    page.evaluate(
      async ({ index, number, states }) => {
        const standIns = window as StandIns;
        for (const pressed of states) {
          standIns.pads?.[index]?.buttons.splice(number, 1, { pressed });
          await new Promise<void>((resolve) => {
            standIns.onRead = resolve;
          });
        }
      },
      { index: slot, number: BUTTONS[button], states },
    );
  return {
    set: (button, down) => pass(button, [down]),
    async press(...buttons) {
      for (const button of buttons) await pass(button, [true, false]);
    },
    unplug: () => page.evaluate((index) => void (window as StandIns).pads?.splice(index, 1, null), slot),
  };
}
