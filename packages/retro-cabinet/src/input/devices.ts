import { isDirection, type PadControl, type PadEvent } from '@retro/input';
import { GamepadWatcher } from '@retro/input/browser';
import type { Cabinet } from '../cabinet.ts';

export type InputDevice = 'keyboard' | 'mouse' | 'touch' | 'gamepad';

const GESTURES = ['keydown', 'pointerdown', 'pointerup', 'touchend'];

/** Follows which device is in use, unlocks the sound on each gesture, and routes gamepads. */
export class Devices {
  current: InputDevice = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard';
  /** The player, from 0, whose gamepad was used last. */
  lastPad = 0;
  /** While set, it gets gamepad presses instead of the game. */
  capturePad: ((control: PadControl) => void) | undefined;
  readonly gamepads = new GamepadWatcher((event) => this.pad(event));

  constructor(
    private readonly cabinet: Cabinet,
    private readonly perform: (action: string, repeat: boolean) => void,
  ) {
    for (const type of GESTURES) window.addEventListener(type, () => cabinet.sound.unlock(), { capture: true });
    window.addEventListener('pointerdown', ({ pointerType }) => this.use(pointerType === 'mouse' ? 'mouse' : 'touch'), {
      capture: true,
    });
    // A phone's own keyboard sends keys too, and must not take the touch controls away.
    window.addEventListener('keydown', ({ target }) => target instanceof HTMLInputElement || this.use('keyboard'), {
      capture: true,
    });
  }

  private use(device: InputDevice): void {
    if (device === this.current) return;
    this.current = device;
    // Showing the pad moves the picture, which must not happen under a finger.
    if (device === 'touch')
      window.addEventListener('pointerup', () => setTimeout(() => this.cabinet.page.showTouchControls(true)), {
        once: true,
      });
    this.cabinet.redraw();
  }

  private pad(event: PadEvent): void {
    const { controls, dialogs, screen, sound } = this.cabinet;
    const { control, change } = event;
    this.lastPad = event.player;
    if (change === 'down') {
      this.use('gamepad');
      if (navigator.userActivation?.hasBeenActive) sound.unlock();
    }
    if (change !== 'up' && dialogs.isOpen) {
      if (this.capturePad) {
        if (change === 'down') this.capturePad(control);
      } else if (change === 'down' || isDirection(control)) dialogs.operate(control);
      return;
    }
    controls.context = screen?.context ?? 'menu';
    const actions = controls.pad(event);
    if (change !== 'up') for (const action of actions) this.perform(action, change === 'repeat');
  }
}
