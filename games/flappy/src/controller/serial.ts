import { messageOf } from '@retro/core';
import { Connection } from './connection.ts';
import { type BytePort, SERIAL_SETTINGS } from './protocol.ts';

// The parts of Web Serial that are used. TypeScript's DOM library has none of it.
interface SerialPort extends BytePort {
  open(settings: typeof SERIAL_SETTINGS): Promise<void>;
  close(): Promise<void>;
}

interface Serial extends EventTarget {
  requestPort(): Promise<SerialPort>;
}

const NO_WEB_SERIAL =
  'This browser has no Web Serial here, so it cannot reach a controller. Use Chrome or Edge on a computer, over HTTPS or localhost, or choose "Controller" for one on the screen.';

interface Listener {
  onButton(): void;
  /** The connection came, went or failed. */
  onNews(message: string): void;
}

/** A real controller, through Web Serial. Once chosen, it is picked up again whenever it is plugged back in. */
export class SerialController {
  connection: Connection | undefined;
  private readonly serial = (navigator as { serial?: Serial }).serial;
  private wanted = false;
  private opening = false;

  constructor(private readonly listener: Listener) {}

  /** Must be called during a gesture. */
  async connect(): Promise<void> {
    if (!this.serial) return this.listener.onNews(NO_WEB_SERIAL);
    try {
      await this.use(await this.serial.requestPort());
      this.serial.addEventListener('connect', this.pluggedIn);
    } catch (error) {
      const cancelled = error instanceof DOMException && error.name === 'NotFoundError';
      if (!cancelled) this.reportFailure(error);
    }
  }

  disconnect(): void {
    this.wanted = false;
    void this.connection?.close();
  }

  /** Fires only for ports that the player has allowed. */
  private readonly pluggedIn = ({ target }: Event): void => {
    if (this.wanted) this.use(target as unknown as SerialPort).catch((error) => this.reportFailure(error));
  };

  private reportFailure(error: unknown): void {
    this.listener.onNews(`The controller cannot be opened: ${messageOf(error)}`);
  }

  private async use(port: SerialPort): Promise<void> {
    if (this.connection || this.opening) return;
    this.opening = true;
    try {
      await port.open(SERIAL_SETTINGS);
    } finally {
      this.opening = false;
    }
    this.wanted = true;
    this.connection = new Connection(port, () => this.listener.onButton());
    this.listener.onNews('Controller connected. Its button flaps.');
    void this.connection.ended.then(() => {
      // A port that has been unplugged may refuse to close, and needs no closing.
      port.close().catch(() => {});
      this.connection = undefined;
      this.listener.onNews(this.wanted ? 'Controller unplugged. The game goes on.' : 'Controller disconnected.');
    });
  }
}
