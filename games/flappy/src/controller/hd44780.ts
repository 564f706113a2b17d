import { itemAt, range, wrap } from '@retro/core';

export const LCD = { columns: 16, rows: 2 } as const;

const LINE_LENGTH = 40;
const SECOND_LINE = 0x40;
const SPACE = 0x20;

/** The first bit that is set names an instruction, and the bits after it are its options. */
export const INSTRUCTION = {
  clear: 0x01,
  home: 0x02,
  entryMode: 0x04,
  display: 0x08,
  shift: 0x10,
  functionSet: 0x20,
  glyphAddress: 0x40,
  textAddress: 0x80,
} as const;

export interface Pins {
  readonly rs: boolean;
  readonly rw: boolean;
  readonly en: boolean;
  readonly data: number;
}

/** A 16×2 character LCD as it is written to over an 8-bit bus. It takes no time, and draws no cursor. */
export class Hd44780 {
  private readonly text = new Uint8Array(128).fill(SPACE);
  private readonly glyphs = new Uint8Array(64);
  private memory = this.text;
  private address = 0;
  private step = 1;
  private shiftsOnWrite = false;
  private shift = 0;
  private on = false;
  private twoLines = false;
  private enabled = false;

  /** The chip takes the bus as EN falls. */
  setPins({ rs, rw, en, data }: Pins): void {
    const falling = this.enabled && !en;
    this.enabled = en;
    if (!falling || rw) return;
    if (rs) this.write(data);
    else this.execute(data);
  }

  /** The character codes that show, row by row. */
  get codes(): number[][] {
    return range(LCD.rows).map((row) =>
      range(LCD.columns).map((column) =>
        this.on && (row === 0 || this.twoLines)
          ? itemAt(this.text, row * SECOND_LINE + wrap(column + this.shift, this.twoLines ? LINE_LENGTH : 80))
          : SPACE,
      ),
    );
  }

  /** What shows, with `*` for a character of the program's own. */
  get lines(): string[] {
    return this.codes.map((row) => row.map((code) => (this.ownGlyph(code) ? '*' : String.fromCharCode(code))).join(''));
  }

  /** The eight rows of five dots that the program gave a code, if it is one of those below 16. */
  ownGlyph(code: number): number[] | undefined {
    return code < 16 ? [...this.glyphs.subarray(8 * (code % 8), 8 * (code % 8) + 8)] : undefined;
  }

  private write(data: number): void {
    this.memory[this.address] = data;
    this.move(this.step);
    if (this.shiftsOnWrite && this.memory === this.text) this.shift += this.step;
  }

  private move(step: number): void {
    if (this.memory === this.glyphs) this.address = wrap(this.address + step, this.glyphs.length);
    else {
      const skipped = this.twoLines ? SECOND_LINE - LINE_LENGTH : 0;
      const place = wrap(this.address - (this.address >= SECOND_LINE ? skipped : 0) + step, 2 * LINE_LENGTH);
      this.address = place + (place >= LINE_LENGTH ? skipped : 0);
    }
  }

  private execute(code: number): void {
    const has = (bit: number): boolean => (code & bit) !== 0;
    if (has(INSTRUCTION.textAddress)) [this.memory, this.address] = [this.text, code & 0x7f];
    else if (has(INSTRUCTION.glyphAddress)) [this.memory, this.address] = [this.glyphs, code & 0x3f];
    else if (has(INSTRUCTION.functionSet)) this.twoLines = has(0x08);
    else if (has(INSTRUCTION.shift)) {
      const rightwards = has(0x04) ? 1 : -1;
      if (has(0x08)) this.shift -= rightwards;
      else this.move(rightwards);
    } else if (has(INSTRUCTION.display)) this.on = has(0x04);
    else if (has(INSTRUCTION.entryMode)) [this.step, this.shiftsOnWrite] = [has(0x02) ? 1 : -1, has(0x01)];
    else if (code !== 0) {
      [this.memory, this.address, this.shift] = [this.text, 0, 0];
      if (code !== INSTRUCTION.clear) return;
      this.text.fill(SPACE);
      this.step = 1;
    }
  }
}
