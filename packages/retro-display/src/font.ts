import { range } from '@retro/core';
import { cellsOf } from './characters.ts';

export const CELL_WIDTH = 8;

/** A row of bits for each line of pixels, the leftmost pixel highest. */
export interface Glyph {
  readonly width: number;
  readonly rows: readonly number[];
}

export type GlyphRasteriser = (character: string, width: number, height: number) => Glyph;

/** With no system font at hand, as in Node, an unknown character is a box. */
let rasterise: GlyphRasteriser = (_character, width, height) => {
  const edge = 2 ** (width - 1) - 2;
  const sides = 2 ** (width - 2) + 2;
  return {
    width,
    rows: range(height).map((y) => (y === 0 || y === height - 1 ? 0 : y === 1 || y === height - 2 ? edge : sides)),
  };
};

export function useGlyphRasteriser(rasteriser: GlyphRasteriser): void {
  rasterise = rasteriser;
}

export class Font {
  private readonly glyphs = new Map<string, Glyph>();

  /** `bits` has two hexadecimal digits for each row of each of the characters. */
  constructor(
    readonly height: number,
    private readonly characters: string,
    private readonly bits: string,
  ) {}

  glyph(character: string): Glyph {
    let glyph = this.glyphs.get(character);
    if (!glyph) {
      glyph =
        this.fromSheet(character.normalize()) ?? rasterise(character, CELL_WIDTH * cellsOf(character), this.height);
      this.glyphs.set(character, glyph);
    }
    return glyph;
  }

  private fromSheet(character: string): Glyph | undefined {
    const index = character.length === 1 ? this.characters.indexOf(character) : -1;
    if (index < 0) return undefined;
    const rows = range(this.height).map((y) => {
      const start = 2 * (index * this.height + y);
      return Number.parseInt(this.bits.slice(start, start + 2), 16);
    });
    return { width: CELL_WIDTH, rows };
  }
}
