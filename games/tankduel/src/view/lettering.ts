import { cached, font8x8, font8x16, Surface, TRANSPARENT, textSprite } from '@retro/display';
import { INK, type Ramp, shade } from './palette.ts';

const GOLD: Ramp = [INK.white, INK.cream, INK.gold, INK.gold, INK.orange];

/** Running text. */
export const plainText = cached(
  (text: string, colour: number, scale: number): Surface => textSprite(text, { font: font8x16, colour, scale }),
);

/** For buttons and labels. */
export const boldText = cached(
  (text: string, colour: number, scale: number): Surface => textSprite(text, { font: font8x8, colour, scale }),
);

/** Golden letters with a dark edge, which read on any ground. */
export const headline = cached((text: string, scale: number): Surface => {
  const { width, height } = boldText(text, INK.white, 1);
  const edge = Math.ceil(scale / 2);
  const sprite = new Surface(width * scale + 2 * edge, height * scale + 3 * edge);
  const dots: [number, number][] = [];
  boldText(text, INK.white, 1).pixels.forEach((colour, offset) => {
    if (colour !== TRANSPARENT) dots.push([offset % width, Math.floor(offset / width)]);
  });
  for (const [x, y] of dots) {
    sprite.fill(INK.night, { x: x * scale, y: y * scale, width: scale + 2 * edge, height: scale + 3 * edge });
  }
  for (const [x, y] of dots) {
    sprite.fill(shade(GOLD, (y * 4) / 6), { x: x * scale + edge, y: y * scale + edge, width: scale, height: scale });
  }
  return sprite;
}, 48);
