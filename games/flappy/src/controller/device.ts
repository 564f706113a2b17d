import { Hd44780, INSTRUCTION } from './hd44780.ts';
import { BUTTON, GOT_FIRST, GOT_SECOND } from './protocol.ts';

const SECOND_BYTE_MILLISECONDS = 1000;
const BIRD_GLYPH = [0x00, 0x06, 0x17, 0x1e, 0x1e, 0x0c, 0x0a, 0x00];
const SCORE_ADDRESS = 0x40 + 11;

/** The controller's side of the protocol, as the firmware has it, for the controller on the screen. */
export class Device {
  readonly lcd = new Hd44780();
  private lowByte: number | undefined;
  private pressWaiting = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly send: (byte: number) => void) {
    const { functionSet, display, clear, entryMode, glyphAddress } = INSTRUCTION;
    this.writeLcd(false, [functionSet | 0x18, display | 0x04, clear, entryMode | 0x02, glyphAddress]);
    this.writeLcd(true, BIRD_GLYPH);
    this.print(3, '\x08 FLAPPY \x08');
    this.print(0x40, 'SCORE      -----');
  }

  receive(byte: number): void {
    if (this.lowByte === undefined) {
      this.lowByte = byte;
      this.timer = setTimeout(() => this.endScore(), SECOND_BYTE_MILLISECONDS);
      this.send(GOT_FIRST);
      return;
    }
    this.print(SCORE_ADDRESS, String(this.lowByte | (byte << 8)).padStart(5));
    this.send(GOT_SECOND);
    this.endScore();
  }

  /** A press in the middle of a score is sent after it. */
  press(): void {
    if (this.lowByte === undefined) this.send(BUTTON);
    else this.pressWaiting = true;
  }

  private endScore(): void {
    clearTimeout(this.timer);
    this.lowByte = undefined;
    if (this.pressWaiting) this.send(BUTTON);
    this.pressWaiting = false;
  }

  private print(address: number, text: string): void {
    this.writeLcd(false, [INSTRUCTION.textAddress | address]);
    this.writeLcd(true, new TextEncoder().encode(text));
  }

  private writeLcd(rs: boolean, bytes: Iterable<number>): void {
    for (const data of bytes) for (const en of [true, false]) this.lcd.setPins({ rs, rw: false, en, data });
  }
}
