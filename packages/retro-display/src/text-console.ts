import { itemAt, type Rect, rect } from '@retro/core';
import { cellsOf, charactersOf, textCells } from './characters.ts';
import { CELL_WIDTH } from './font.ts';
import { font8x16 } from './generated/font8x16.ts';
import { Surface } from './surface.ts';
import { drawGlyph } from './text.ts';

export const CELL_HEIGHT = 16;

/** Stands in the right-hand cell of a wide character. */
const CONTINUATION = '';

const BOX_CHARACTERS = { single: '┌─┐│└┘', double: '╔═╗║╚╝' } as const;

/** The pixels of an area that is given in cells. */
export function cellsToPixels({ x, y, width, height }: Rect): Rect {
  return rect(x * CELL_WIDTH, y * CELL_HEIGHT, width * CELL_WIDTH, height * CELL_HEIGHT);
}

/**
 * A grid of characters, each with an ink and a paper colour. A view may write all of it for every frame:
 * `render` draws only the cells that differ from the last time.
 */
export class TextConsole {
  readonly bounds: Rect;
  private readonly surface: Surface;
  private readonly characters: string[];
  private readonly inks: Uint8Array;
  private readonly papers: Uint8Array;
  private readonly shownCharacters: string[] = [];
  private readonly shownColours: number[] = [];

  constructor(
    readonly columns = 80,
    readonly rows = 25,
  ) {
    this.bounds = rect(0, 0, columns, rows);
    this.surface = new Surface(columns * CELL_WIDTH, rows * CELL_HEIGHT, 0);
    this.characters = new Array<string>(columns * rows).fill(' ');
    this.inks = new Uint8Array(columns * rows);
    this.papers = new Uint8Array(columns * rows);
  }

  fill(paper: number, area: Rect = this.bounds, character = ' ', ink = paper): void {
    for (let row = area.y; row < area.y + area.height; row++) {
      for (let column = area.x; column < area.x + area.width; column++) this.put(column, row, character, ink, paper);
    }
  }

  /** Writes on one row, clipped, and returns the column after the text. Without `paper` the cells keep theirs. */
  write(column: number, row: number, text: string, ink: number, paper?: number): number {
    let next = column;
    for (const character of charactersOf(text)) {
      const wide = cellsOf(character) === 2;
      const clipped = wide && (next === -1 || next === this.columns - 1);
      this.put(next++, row, clipped ? ' ' : character, ink, paper);
      if (wide) this.put(next++, row, clipped ? ' ' : CONTINUATION, ink, paper);
    }
    return next;
  }

  /** Writes in the middle of an area. */
  writeCentred(area: Rect, text: string, ink: number, paper?: number): void {
    this.write(area.x + ((area.width - textCells(text)) >> 1), area.y + ((area.height - 1) >> 1), text, ink, paper);
  }

  /** A ruled box with a blank inside. */
  box(area: Rect, ink: number, paper: number, lines: keyof typeof BOX_CHARACTERS = 'single'): void {
    const [topLeft, across = '', topRight, down, bottomLeft, bottomRight] = BOX_CHARACTERS[lines];
    const inside = area.width - 2;
    for (let row = 0; row < area.height; row++) {
      const text =
        row === 0
          ? `${topLeft}${across.repeat(inside)}${topRight}`
          : row === area.height - 1
            ? `${bottomLeft}${across.repeat(inside)}${bottomRight}`
            : `${down}${' '.repeat(inside)}${down}`;
      this.write(area.x, area.y + row, text, ink, paper);
    }
  }

  /** What a row reads as. */
  line(row: number): string {
    return this.characters
      .slice(row * this.columns, (row + 1) * this.columns)
      .join('')
      .trimEnd();
  }

  render(): Surface {
    this.characters.forEach((character, index) => {
      const [ink, paper] = [itemAt(this.inks, index), itemAt(this.papers, index)];
      const colours = (ink << 8) | paper;
      if (this.shownCharacters[index] === character && this.shownColours[index] === colours) return;
      this.shownCharacters[index] = character;
      this.shownColours[index] = colours;
      if (character === CONTINUATION) return;
      const area = cellsToPixels(rect(index % this.columns, Math.floor(index / this.columns), cellsOf(character), 1));
      this.surface.fill(paper, area);
      if (character !== ' ') drawGlyph(this.surface, font8x16.glyph(character), area.x, area.y, ink);
    });
    return this.surface;
  }

  private put(column: number, row: number, character: string, ink: number, paper: number | undefined): void {
    if (column < 0 || column >= this.columns || row < 0 || row >= this.rows) return;
    const index = row * this.columns + column;
    // Writing over half of a wide character blanks its other half.
    if (character !== CONTINUATION && this.characters[index] === CONTINUATION) this.characters[index - 1] = ' ';
    if (this.characters[index + 1] === CONTINUATION) this.characters[index + 1] = ' ';
    this.characters[index] = character;
    this.inks[index] = ink;
    if (paper !== undefined) this.papers[index] = paper;
  }
}
