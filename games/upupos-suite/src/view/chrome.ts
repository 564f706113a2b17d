import { inset, rect } from '@retro/core';
import { cached, drawText, fillRoundedRect, font8x16, Surface, TEXT_COLOURS } from '@retro/display';

const { black, blue, grey, lightBlue, lightCyan, white, yellow } = TEXT_COLOURS;

/** The title bar, and the strip behind the buttons. */
export const backdrop: (
  width: number,
  height: number,
  titleHeight: number,
  barHeight: number,
  place: string,
  date: string,
) => Surface = cached((width, height, titleHeight, barHeight, place, date) => {
  const surface = new Surface(width, height, black);
  surface.fill(blue, rect(0, height - barHeight, width, barHeight));
  if (titleHeight === 0) return surface;
  surface.fill(blue, rect(0, 0, width, titleHeight));
  surface.fill(yellow, rect(0, 0, 76, titleHeight));
  for (let y = 0; y < titleHeight; y++)
    surface.fill(yellow, rect(76, y, 8 - Math.abs(y + 0.5 - titleHeight / 2) * 0.8, 1));
  drawText(surface, '▲ UpUpOS', 6, 2, { font: font8x16, colour: black });
  drawText(surface, place, 92, 2, { font: font8x16, colour: white });
  drawText(surface, date, width - 6, 2, { font: font8x16, colour: grey, align: 'right' });
  return surface;
}, 4);

export const buttonSprite: (label: string, width: number, height: number, focused: boolean) => Surface = cached(
  (label, width, height, focused) => {
    const surface = new Surface(width, height);
    fillRoundedRect(surface, surface.bounds, focused ? white : lightBlue, 4);
    fillRoundedRect(surface, inset(surface.bounds, 1), focused ? lightCyan : black, 3);
    const style = { font: font8x16, colour: focused ? black : lightCyan, align: 'centre' } as const;
    drawText(surface, label, width / 2, (height - font8x16.height) >> 1, style);
    return surface;
  },
  64,
);

export const SCROLL_THUMB: Surface = new Surface(3, 24, yellow);
