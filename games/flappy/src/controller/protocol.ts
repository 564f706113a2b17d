// What both ends of the wire agree on. firmware/main.c holds the same numbers.

export const SERIAL_SETTINGS = { baudRate: 9600, dataBits: 8, parity: 'none', stopBits: 1 } as const;

export const GOT_FIRST = 0x01;
export const GOT_SECOND = 0x02;
export const BUTTON = 0x4a;

export const SCORE_STEP = 10;
export const MAX_SENT_SCORE = 65_530;

/** One end of a byte stream, in the shape of a Web Serial port. */
export interface BytePort {
  readonly readable: ReadableStream<Uint8Array> | null;
  readonly writable: WritableStream<Uint8Array> | null;
}
