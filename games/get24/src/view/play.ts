import { itemAt, lerp } from '@retro/core';
import {
  cached,
  type Frame,
  fillRoundedRect,
  font8x8,
  Surface,
  spriteCentredAt,
  TEXT_COLOURS,
  textSprite,
  VGA_13H,
  VGA_PALETTE,
} from '@retro/display';
import { star } from '../generated/star.ts';
import { BASKET_REACH, BASKET_Y, type State } from '../rules/rules.ts';
import { nightSky } from './sky.ts';

const label = cached((text: string) => textSprite(text, { font: font8x8, colour: TEXT_COLOURS.white }));

/** The background is drawn once. What moves is a sprite, placed between its last two positions. */
export function createPlayView(): (moment: { previous: State; state: State; blend: number }) => Frame {
  const background = nightSky();
  const basket = new Surface(2 * BASKET_REACH, 10);
  fillRoundedRect(basket, basket.bounds, TEXT_COLOURS.brown, 4);
  return ({ previous, state, blend }) => {
    const starY = state.star.y < previous.star.y ? state.star.y : lerp(previous.star.y, state.star.y, blend);
    return {
      mode: VGA_13H,
      palette: VGA_PALETTE,
      background,
      sprites: [
        spriteCentredAt(itemAt(star, Math.floor(starY / 16) % star.length), state.star.x, starY),
        spriteCentredAt(basket, lerp(previous.basket, state.basket, blend), BASKET_Y + 5),
        { surface: label(`SCORE ${state.score}  ${'♥'.repeat(state.lives)}`), x: 4, y: 4 },
      ],
    };
  };
}
