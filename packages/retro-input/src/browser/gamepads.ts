import { type PadEvent, Pads } from '../pads.ts';

const CONNECTED_POLL_MILLISECONDS = 12;
const ABSENT_POLL_MILLISECONDS = 500;

/** Browsers send no events for gamepad buttons, so this polls: on a timer, and whenever it is asked. */
export class GamepadWatcher {
  private readonly pads = new Pads();
  private timer = 0;

  constructor(private readonly onEvent: (event: PadEvent) => void) {
    window.addEventListener('gamepadconnected', () => this.poll());
    this.schedule();
  }

  get count(): number {
    return this.pads.count;
  }

  poll(): void {
    const events = this.pads.update(readGamepads(), performance.now());
    this.schedule();
    for (const event of events) this.onEvent(event);
  }

  private schedule(): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(
      () => this.poll(),
      this.count > 0 ? CONNECTED_POLL_MILLISECONDS : ABSENT_POLL_MILLISECONDS,
    );
  }
}

function readGamepads(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    // A frame whose permissions policy forbids gamepads throws here.
    return [];
  }
}
