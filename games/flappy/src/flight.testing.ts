import type { Page } from '@playwright/test';
import { target } from '@retro/testkit';

/** The stand-in for a device on a serial port, as a test sees it in the page. */
interface StandIn {
  settings?: unknown;
  /** The scores that it has been sent. */
  scores: number[];
  closed: number;
  send(byte: number): void;
  unplug(): void;
  plugIn(): void;
}

declare global {
  var device: StandIn;
  var runFrames: (count: number) => Promise<void>;
}

/** Gives the page a Web Serial with one port, behind which a controller answers. Call it before the page opens. */
export function offerSerialPort(page: Page): Promise<unknown> {
  return page.addInitScript(() => {
    const serial = Object.assign(new EventTarget(), { requestPort: async () => port });
    let feed: ReadableStreamDefaultController;
    let low: number | undefined;
    const port = {
      readable: null,
      writable: null,
      async open(settings) {
        device.settings = settings;
        low = undefined;
        port.readable = new ReadableStream({
          start(controller) {
            feed = controller;
          },
        });
        port.writable = new WritableStream({
          write([byte]) {
            device.send(low === undefined ? 1 : 2);
            if (low !== undefined) device.scores.push(low + 256 * byte);
            low = low === undefined ? byte : undefined;
          },
        });
      },
      async close() {
        if (port.readable?.locked || port.writable?.locked) throw new TypeError('Cannot cancel a locked stream');
        device.closed++;
      },
    };
    window.device = {
      scores: [],
      closed: 0,
      send: (byte) => feed.enqueue(Uint8Array.of(byte)),
      unplug() {
        port.readable = port.writable = null;
        feed.error(new DOMException('The device has been lost.', 'NetworkError'));
      },
      // The real event bubbles from the port.
      plugIn: () => serial.dispatchEvent(Object.defineProperty(new Event('connect'), 'target', { value: port })),
    };
    Object.defineProperty(navigator, 'serial', { value: serial });
  });
}

/** From now on a frame, of exactly one tick, comes only when the test asks. The game must be waiting. */
export async function takeOverFrames(page: Page): Promise<(count: number) => Promise<void>> {
  await page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const waiting = new Map<number, FrameRequestCallback>();
    let [now, handle] = [performance.now(), 0];
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => {
      waiting.set(++handle, callback);
      return handle;
    };
    window.cancelAnimationFrame = (cancelled) => void waiting.delete(cancelled);
    window.runFrames = async (count) => {
      for (let frame = 0; frame < count; frame++) {
        now += 1000 / 70;
        const due = [...waiting.values()];
        waiting.clear();
        for (const callback of due) callback(now);
        await Promise.resolve();
      }
    };
  });
  return (count) => page.evaluate((frames) => runFrames(frames), count);
}

/** Plays recorded inputs, with a real press for each flap. */
export async function playInputs(page: Page, inputs: [number, number][], flap: () => Promise<unknown>): Promise<void> {
  for (const [input, times] of inputs) {
    if (input === 1) await flap();
    await page.evaluate((frames) => runFrames(frames), times);
  }
}

/** Waits for a press to clear the result screen. It watches the very element, since a short run soon brings another. */
export async function fliesAgain(page: Page, press: () => Promise<unknown>): Promise<void> {
  const button = await target(page, 'again').elementHandle();
  await press();
  await button.waitForElementState('hidden');
}
