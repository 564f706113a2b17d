import { clamp, inset, itemAt, type Rect, rect } from '@retro/core';
import {
  cached,
  fillRoundedRect,
  recoloured,
  type Sprite,
  Surface,
  scaled,
  strokeRect,
  TRANSPARENT,
} from '@retro/display';
import { suits } from '../generated/suits.ts';
import { COLOUR } from './colours.ts';
import { lettering } from './lettering.ts';

export type CardLook = 'plain' | 'focused' | 'used';

const SHADOW = 4;
const FLIP_STEPS = 6;

function blank(width: number, height: number, edge: number): Surface {
  const card = new Surface(width + SHADOW, height + SHADOW);
  const area = rect(0, 0, width, height);
  fillRoundedRect(card, rect(SHADOW, SHADOW, width, height), COLOUR.feltDark, 8);
  fillRoundedRect(card, area, COLOUR.black, 8);
  fillRoundedRect(card, inset(area, 1), edge, 7);
  fillRoundedRect(card, inset(area, edge === COLOUR.silver ? 2 : 5), COLOUR.cream, 5);
  return card;
}

/** Suits alternate black and red. */
const face = cached((value: number, suit: number, width: number, height: number, look: CardLook): Surface => {
  const card = blank(width, height, look === 'focused' ? COLOUR.amber : COLOUR.silver);
  const ink = suit % 2 === 0 ? COLOUR.navy : COLOUR.red;
  const pip = recoloured(itemAt(suits, suit), { [COLOUR.black]: ink });
  // Cards have no slashed zero.
  const printed = String(value).replace('0', 'O');
  const numeral = lettering(printed, ink, 2);
  card.draw(numeral, (width - numeral.width) / 2 + (value < 10 ? 2 : 0), (height - numeral.height) / 2);
  card.draw(pip, 7, 7);
  card.draw(pip, width - 7 - pip.width, height - 7 - pip.height);
  if (width >= 100) {
    const index = lettering(printed, ink, 0);
    card.draw(index, width - 8 - index.width, 6);
    card.draw(index, 9, height - 22);
  }
  const spent = {
    [COLOUR.cream]: COLOUR.felt,
    [COLOUR.silver]: COLOUR.feltLight,
    [ink]: COLOUR.silver,
    [COLOUR.feltDark]: TRANSPARENT,
  };
  return look === 'used' ? recoloured(card, spent) : card;
});

const back = cached((width: number, height: number): Surface => {
  const card = blank(width, height, COLOUR.silver);
  const panel = inset(rect(0, 0, width, height), 7);
  card.paint((x, y) => ((x + y) % 10 === 0 || (x - y) % 10 === 0 ? COLOUR.sky : COLOUR.blue), panel);
  strokeRect(card, panel, COLOUR.navy, 2);
  return card;
});

const turning = cached(
  (value: number, suit: number, width: number, height: number, step: number): Surface =>
    scaled(
      step < 0 ? back(width, height) : face(value, suit, width, height, 'plain'),
      Math.max(0.1, Math.abs(step) / FLIP_STEPS),
      1,
    ),
);

/** `dealt` runs from 0 to 1 while the four cards slide in and turn over, one after another. */
export function cardSprite(value: number, place: number, area: Rect, look: CardLook, dealt = 1): Sprite {
  const { x, y, width, height } = area;
  const progress = clamp(dealt * 1.6 - place * 0.2, 0, 1);
  if (progress === 1)
    return { surface: face(value, place, width, height, look), x, y: y + { plain: 0, focused: -3, used: 3 }[look] };
  const surface = turning(value, place, width, height, Math.round(clamp(progress * 4 - 3, -1, 1) * FLIP_STEPS));
  const away = (1 - Math.min(1, progress * 2)) ** 2;
  return { surface, x: x + (width + SHADOW - surface.width) / 2, y: y - away * (y + height + SHADOW) };
}
