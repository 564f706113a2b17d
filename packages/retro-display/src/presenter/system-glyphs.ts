import { range } from '@retro/core';
import type { Glyph } from '../font.ts';

const INK_THRESHOLD = 96;

/** Rasterises a character that the glyph sheets lack from the system's font. */
export function systemGlyph(character: string, width: number, height: number): Glyph {
  const context = new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  context.font = `${width > 8 ? height - 1 : height * 0.85}px monospace`;
  context.textAlign = 'center';
  context.fillText(character, width / 2, Math.round(height * 0.82), width);
  const { data } = context.getImageData(0, 0, width, height);
  const inked = (x: number, y: number): number => ((data[4 * (y * width + x) + 3] ?? 0) >= INK_THRESHOLD ? 1 : 0);
  return { width, rows: range(height).map((y) => range(width).reduce((bits, x) => (bits << 1) | inked(x, y), 0)) };
}
