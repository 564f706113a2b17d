import type { BytePort } from './protocol.ts';
import { ScoreLink } from './score-link.ts';

/** Runs the protocol over a port, until the port goes away or `close` is called. */
export class Connection {
  /** Resolves, and never rejects, once the port's streams are free again. */
  readonly ended: Promise<void>;
  private readonly link: ScoreLink;
  private reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
  private writer: WritableStreamDefaultWriter<Uint8Array> | undefined;
  private open = true;

  constructor(
    private readonly port: BytePort,
    onButton: () => void,
  ) {
    this.link = new ScoreLink((byte) => this.write(byte), onButton);
    this.ended = this.read();
  }

  show(score: number): void {
    if (this.open) this.link.show(score);
  }

  close(): Promise<void> {
    this.open = false;
    this.reader?.releaseLock();
    return this.ended;
  }

  private write(byte: number): void {
    const writer = this.writer ?? this.port.writable?.getWriter();
    this.writer = writer;
    // A port that takes nothing must not pile up old scores. To the link, a dropped byte is a lost one.
    if (!writer || (writer.desiredSize ?? 1) < 0) return;
    writer.write(Uint8Array.of(byte)).catch(() => {
      writer.releaseLock();
      if (this.writer === writer) this.writer = undefined;
    });
  }

  /** After a framing or overrun error a serial port offers a new stream; after unplugging, none. */
  private async read(): Promise<void> {
    let spent: BytePort['readable'] = null;
    while (this.open && this.port.readable && this.port.readable !== spent) {
      spent = this.port.readable;
      const reader = spent.getReader();
      this.reader = reader;
      const next = (): Promise<Uint8Array | undefined> =>
        reader.read().then(
          ({ value }) => value,
          () => undefined,
        );
      for (let bytes = await next(); bytes; bytes = await next()) for (const byte of bytes) this.link.receive(byte);
      reader.releaseLock();
    }
    this.open = false;
    this.link.stop();
    this.writer?.releaseLock();
  }
}
