import { itemAt } from '@retro/core';
import {
  cached,
  font8x8,
  outlined,
  paintSprite,
  type Sprite,
  type Surface,
  TRANSPARENT,
  textSprite,
} from '@retro/display';
import { coins } from '../generated/coins.ts';
import { MEDALS, type Medal } from '../rules/medals.ts';
import { INK } from './colours.ts';

/** Small text that reads over any scenery. */
export const label = cached(
  (text: string, colour: number): Surface => outlined(textSprite(text, { font: font8x8, colour }), INK.black),
);

const GOLD = [INK.white, INK.white, INK.cream, INK.cream, INK.yellow, INK.yellow, INK.amber, INK.orange];

/** Golden letters of twice the size. */
export const headline = cached((text: string): Surface => {
  const letters = textSprite(text, { font: font8x8, colour: INK.white, scale: 2 });
  const gilded = paintSprite({ width: letters.width, height: letters.height + 1 }, (x, y) => {
    if (letters.get(x, y) !== TRANSPARENT) return itemAt(GOLD, y >> 1);
    return letters.get(x, y - 1) === TRANSPARENT ? TRANSPARENT : INK.wine;
  });
  return outlined(gilded, INK.black);
});

/** A sprite for each digit, so that a score that changes every tick draws nothing anew. */
export function numberSprites(value: number, centreX: number, y: number): Sprite[] {
  const digits = [...String(value)];
  return digits.map((digit, place) => ({ surface: headline(digit), x: centreX + 16 * place - 8 * digits.length, y }));
}

export function centred(surface: Surface, centreX: number, y: number): Sprite {
  return { surface, x: Math.round(centreX - surface.width / 2), y };
}

export function coinOf(medal: Medal): Surface {
  return itemAt(coins, MEDALS.indexOf(medal));
}
