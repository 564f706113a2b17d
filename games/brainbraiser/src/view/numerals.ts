import { itemAt } from '@retro/core';
import { cached, outlined, recoloured, Surface } from '@retro/display';
import { digits } from '../generated/digits.ts';
import { largeDigits } from '../generated/large-digits.ts';
import { BLACK, PALE, WHITE } from './colours.ts';

const GLYPHS = '0123456789+-X';
/** A sign is narrower than its frame, and leans towards its number. */
const SIGN_MARGIN = 2;

/** Digits, signs and X in `ink`, smoothed with `edge`. */
export const numeral = cached((text: string, large: boolean, ink: number, edge: number): Surface => {
  const sheet = large ? largeDigits : digits;
  const { width, height } = itemAt(sheet, 0);
  const signed = /^[+-]/.test(text);
  const surface = new Surface(text.length * width - (signed ? 2 * SIGN_MARGIN : 0), height);
  [...text].forEach((character, index) => {
    const glyph = recoloured(itemAt(sheet, GLYPHS.indexOf(character)), { [WHITE]: ink, [PALE]: edge });
    surface.draw(glyph, index * width - (signed ? (index === 0 ? 1.5 : 2) * SIGN_MARGIN : 0), 0);
  });
  return surface;
});

/** For flying over anything. */
export const outlinedNumeral = cached(
  (text: string, large: boolean, ink: number, edge: number): Surface =>
    outlined(outlined(numeral(text, large, ink, edge), BLACK), BLACK),
  32,
);

export function drawCentred(surface: Surface, sprite: Surface, x: number, y: number): void {
  surface.draw(sprite, Math.floor(x - sprite.width / 2), Math.floor(y - sprite.height / 2));
}
