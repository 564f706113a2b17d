import { rect } from '@retro/core';
import { charactersOf, textCells } from './characters.ts';
import { CELL_WIDTH, type Font, type Glyph } from './font.ts';
import { Surface } from './surface.ts';

export interface TextStyle {
  readonly font: Font;
  readonly colour: number;
  /** Which part of the text stands at `x`. Left by default. */
  readonly align?: 'left' | 'centre' | 'right';
  /** Whole numbers. `scaleY` follows `scale` unless it is given. */
  readonly scale?: number;
  readonly scaleY?: number;
  /** The colour of a drop shadow. */
  readonly shadow?: number;
}

export function drawGlyph(
  surface: Surface,
  { width, rows }: Glyph,
  left: number,
  top: number,
  colour: number,
  scaleX = 1,
  scaleY = 1,
): void {
  const { pixels } = surface;
  const [right, bottom] = [
    Math.min(surface.width, left + width * scaleX),
    Math.min(surface.height, top + rows.length * scaleY),
  ];
  // Its own loop, which skips empty rows: text is most of what a first frame draws.
  for (let y = Math.max(0, top); y < bottom; y++) {
    const bits = rows[((y - top) / scaleY) | 0] as number;
    if (bits === 0) continue;
    for (let x = Math.max(0, left); x < right; x++) {
      if ((bits >> (width - 1 - (((x - left) / scaleX) | 0))) & 1) pixels[surface.width * y + x] = colour;
    }
  }
  surface.markDirty(rect(left, top, width * scaleX, rows.length * scaleY));
}

export function textWidth(text: string, scale = 1): number {
  return textCells(text) * CELL_WIDTH * scale;
}

/** Draws one line, with its top at `y`. */
export function drawText(surface: Surface, text: string, x: number, y: number, style: TextStyle): void {
  const { font, colour, align = 'left', scale = 1, scaleY = scale, shadow } = style;
  if (shadow !== undefined)
    drawText(surface, text, x + scale, y + scaleY, { ...style, colour: shadow, shadow: undefined });
  let left = Math.round(x - textWidth(text, scale) * { left: 0, centre: 0.5, right: 1 }[align]);
  for (const character of charactersOf(text)) {
    const glyph = font.glyph(character);
    if (character !== ' ') drawGlyph(surface, glyph, left, Math.round(y), colour, scale, scaleY);
    left += glyph.width * scale;
  }
}

/** One line of text on a transparent sprite of its own size. */
export function textSprite(text: string, style: Omit<TextStyle, 'align'>): Surface {
  const { font, scale = 1, scaleY = scale, shadow } = style;
  const margin = shadow === undefined ? 0 : 1;
  const sprite = new Surface(Math.max(1, textWidth(text, scale) + margin * scale), (font.height + margin) * scaleY);
  drawText(sprite, text, 0, 0, { ...style, align: 'left' });
  return sprite;
}
