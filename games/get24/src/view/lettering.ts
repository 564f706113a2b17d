import { type Rect, rect } from '@retro/core';
import {
  cached,
  dither,
  drawText,
  font8x16,
  outlined,
  paintSprite,
  type Sprite,
  Surface,
  TRANSPARENT,
  textSprite,
  textWidth,
  wrapText,
} from '@retro/display';
import { COLOUR } from './colours.ts';

/** Twice the size, with the corners of its steps filled in. */
function smoothlyDoubled(sprite: Surface): Surface {
  return paintSprite({ width: 2 * sprite.width, height: 2 * sprite.height }, (x, y) => {
    const [column, row] = [x >> 1, y >> 1];
    const [towardsX, towardsY] = [x & 1 ? 1 : -1, y & 1 ? 1 : -1];
    const beside = sprite.get(column + towardsX, row);
    const corner =
      beside === sprite.get(column, row + towardsY) &&
      beside !== sprite.get(column - towardsX, row) &&
      beside !== sprite.get(column, row - towardsY);
    return corner ? beside : sprite.get(column, row);
  });
}

/** Smoothing would turn these into blobs. */
const ANGULAR = /[+÷-]/g;

/** Text at the font's size, or doubled once or more. */
export const lettering: (text: string, colour: number, doublings: number) => Surface = cached(
  (text: string, colour: number, doublings: number) => {
    if (doublings === 0) return textSprite(text, { font: font8x16, colour });
    const smooth = smoothlyDoubled(lettering(text, colour, doublings - 1));
    const scale = 2 ** doublings;
    for (const { 0: sign, index } of text.matchAll(ANGULAR)) {
      const x = textWidth(text.slice(0, index), scale);
      smooth.fill(TRANSPARENT, rect(x, 0, textWidth(sign, scale), smooth.height));
      drawText(smooth, sign, x, 0, { font: font8x16, colour, scale });
    }
    return smooth;
  },
);

/** Large gilded letters with an outline and a shadow. */
export const gilded = cached((text: string, doublings: number): Surface => {
  const plain = lettering(text, COLOUR.gold, doublings);
  const ramp = [COLOUR.cream, COLOUR.gold, COLOUR.gold, COLOUR.amber];
  const face = paintSprite(plain, (x, y) =>
    plain.get(x, y) === TRANSPARENT ? TRANSPARENT : dither(ramp, (y / plain.height - 0.2) / 0.6, x, y),
  );
  const letters = outlined(outlined(face, COLOUR.bronze), COLOUR.black);
  const shadow = outlined(outlined(lettering(text, COLOUR.black, doublings), COLOUR.black), COLOUR.black);
  const sprite = new Surface(letters.width + doublings, letters.height + doublings);
  sprite.draw(shadow, doublings, doublings);
  sprite.draw(letters, 0, 0);
  return sprite;
});

export function textAt(text: string, colour: number, x: number, y: number, anchor = 0): Sprite {
  const surface = lettering(text, colour, 0);
  return { surface, x: Math.round(x - anchor * surface.width), y };
}

/** Wrapped to an area, and centred in it. */
export function paragraph(text: string, colour: number, area: Rect): Sprite[] {
  const lines = wrapText(text, Math.floor(area.width / 8));
  const top = area.y + Math.max(0, (area.height - 16 * lines.length) >> 1);
  return lines.map((line, row) => textAt(line, colour, area.x + area.width / 2, top + 16 * row, 0.5));
}
