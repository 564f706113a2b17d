import { range } from '@retro/core';
import { type Hd44780, LCD } from './hd44780.ts';

/** Seven rows of five dots, a row a digit in base 32. Any other character is blank. */
const SHAPES: Readonly<Record<string, string>> = {
  '-': '000v000',
  0: 'ehjlphe',
  1: '4c4444e',
  2: 'eh1248v',
  3: 'v2421he',
  4: '26aiv22',
  5: 'vgu11he',
  6: '68guhhe',
  7: 'v124888',
  8: 'ehhehhe',
  9: 'ehhf12c',
  A: 'ehhhvhh',
  C: 'ehggghe',
  E: 'vgguggv',
  F: 'vgguggg',
  L: 'ggggggv',
  O: 'ehhhhhe',
  P: 'uhhuggg',
  R: 'uhhukih',
  S: 'fgge11u',
  Y: 'hhha444',
};

const DOT = 4;
const CELL = { width: 6 * DOT, height: 9 * DOT } as const;

export const LCD_CANVAS = { width: LCD.columns * CELL.width - DOT, height: LCD.rows * CELL.height - DOT } as const;

/** Draws the glass of an LCD, and from then on only the characters that have changed. */
export function createLcdPainter(context: CanvasRenderingContext2D, lcd: Hd44780): () => void {
  const painted: number[] = [];
  return () => {
    lcd.codes.flat().forEach((code, cell) => {
      if (painted[cell] === code) return;
      painted[cell] = code;
      const shape = SHAPES[String.fromCharCode(code)] ?? '';
      const rows = lcd.ownGlyph(code) ?? [...shape].map((digit) => Number.parseInt(digit, 32));
      const [left, top] = [(cell % LCD.columns) * CELL.width, Math.floor(cell / LCD.columns) * CELL.height];
      for (const dot of range(40)) {
        const [x, y] = [dot % 5, Math.floor(dot / 5)];
        context.fillStyle = ((rows[y] ?? 0) << x) & 0x10 ? '#14240a' : '#93bd2c';
        context.fillRect(left + x * DOT, top + y * DOT, DOT, DOT);
      }
    });
  };
}
