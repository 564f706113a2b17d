import { button, element } from '@retro/cabinet';
import { Connection } from './connection.ts';
import { Device } from './device.ts';
import { createLcdPainter, LCD_CANVAS } from './lcd-dots.ts';
import './panel.css';

const BYTES_SHOWN = 12;

/** The controller on the screen. The game reaches it as it does a real one: by bytes, through a port. */
export class Panel {
  readonly element: HTMLElement;
  readonly connection: Connection;
  private readonly glass = element('canvas', { role: 'img' });
  private readonly wire = element('p', { class: 'wire', hidden: '' });
  private readonly traffic: string[] = [];

  constructor(onButton: () => void) {
    let toGame: ReadableStreamDefaultController<Uint8Array>;
    const readable = new ReadableStream<Uint8Array>({
      start(controller) {
        toGame = controller;
      },
    });
    const device = new Device((byte) => {
      this.note('←', byte);
      toGame.enqueue(Uint8Array.of(byte));
    });
    Object.assign(this.glass, LCD_CANVAS);
    const paint = createLcdPainter(this.glass.getContext('2d') as CanvasRenderingContext2D, device.lcd);
    const refresh = (): void => {
      paint();
      this.glass.ariaLabel = `LCD: ${device.lcd.lines.join(' ').replace(/[* ]+/g, ' ').trim()}`;
    };
    const writable = new WritableStream<Uint8Array>({
      write: async (bytes) => {
        // About what a byte takes at 9600 baud.
        await new Promise((resolve) => setTimeout(resolve, 1));
        for (const byte of bytes) {
          this.note('→', byte);
          device.receive(byte);
        }
        refresh();
      },
    });
    refresh();
    this.connection = new Connection({ readable, writable }, onButton);
    this.element = element(
      'section',
      { class: 'controller', 'aria-label': 'On-screen controller' },
      this.wireSwitch(),
      element('div', { class: 'lcd' }, this.glass),
      pushButton(() => device.press()),
      this.wire,
    );
  }

  private wireSwitch(): HTMLElement {
    const toggle = button(
      'Bytes',
      () => {
        this.wire.hidden = !this.wire.hidden;
        toggle.ariaPressed = String(!this.wire.hidden);
        this.showTraffic();
      },
      { 'aria-pressed': 'false', title: 'Show the bytes on the wire: → to the controller, ← from it' },
    );
    return toggle;
  }

  private note(arrow: string, byte: number): void {
    this.traffic.push(arrow + byte.toString(16).toUpperCase().padStart(2, '0'));
    if (this.traffic.length > BYTES_SHOWN) this.traffic.shift();
    if (!this.wire.hidden) this.showTraffic();
  }

  private showTraffic(): void {
    this.wire.textContent = this.traffic.join(' ');
  }
}

/** Acts as it goes down, like a real one. A click with no pointer behind it is a key or a screen reader. */
function pushButton(press: () => void): HTMLElement {
  const push = element('button', { type: 'button', class: 'push', 'aria-label': 'Controller button' });
  push.addEventListener('pointerdown', press);
  push.addEventListener('click', ({ detail }) => detail === 0 && press());
  return push;
}
