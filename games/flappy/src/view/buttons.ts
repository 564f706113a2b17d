import type { Target } from '@retro/cabinet/contract';
import { inset, type Rect, rect } from '@retro/core';
import { cached, drawText, fillRoundedRect, font8x8, type Sprite, Surface } from '@retro/display';
import type { Medal } from '../rules/medals.ts';
import { INK } from './colours.ts';
import { coinOf } from './lettering.ts';

const BUTTON_HEIGHT = 22;
export const BUTTON_PITCH = 24;

export interface Button extends Target {
  readonly text: string;
  /** Shown at the right, such as a best score. */
  readonly note?: string;
  readonly medal?: Medal;
}

/** A plate with a dark edge, a lit top and a shaded lip. */
export function drawPlate(surface: Surface, area: Rect, [lip, face, light]: readonly [number, number, number]): void {
  const { x, y, width, height } = inset(area, 1);
  fillRoundedRect(surface, area, INK.black, 5);
  fillRoundedRect(surface, rect(x, y, width, height), lip, 4);
  fillRoundedRect(surface, rect(x, y, width, height - 2), light, 4);
  fillRoundedRect(surface, rect(x, y + 1, width, height - 3), face, 4);
}

const buttonSurface = cached(
  (text: string, note: string, medal: Medal | '', width: number, focused: boolean): Surface => {
    const surface = new Surface(width, BUTTON_HEIGHT);
    drawPlate(
      surface,
      surface.bounds,
      focused ? [INK.orange, INK.yellow, INK.white] : [INK.navy, INK.slate, INK.steel],
    );
    const style = focused
      ? { font: font8x8, colour: INK.black }
      : { font: font8x8, colour: INK.white, shadow: INK.navy };
    if (note === '') drawText(surface, text, width / 2, 7, { ...style, align: 'centre' });
    else {
      drawText(surface, text, 8, 7, style);
      const colour = focused ? INK.wine : INK.yellow;
      drawText(surface, note, width - (medal ? 20 : 7), 7, { ...style, colour, align: 'right' });
      if (medal) surface.draw(coinOf(medal), width - 18, 5);
    }
    // The focus shows by shape too: a notch at each end.
    for (let step = 0; focused && step < 4; step++) {
      for (const x of [1 + step, width - 2 - step]) surface.fill(INK.black, rect(x, 7 + step, 1, 7 - 2 * step));
    }
    return surface;
  },
);

export function buttonSprites(buttons: readonly Button[], focus: string | undefined): Sprite[] {
  return buttons.map(({ id, text, note = '', medal, area }) => ({
    surface: buttonSurface(text, note, medal ?? '', area.width, id === focus),
    x: area.x,
    y: area.y,
  }));
}

/** Places rows of buttons, each row across the same width, which its buttons share by the length of their words. */
export function inRows(
  rows: readonly (readonly Omit<Button, 'area'>[])[],
  x: number,
  y: number,
  width: number,
): Button[] {
  return rows.flatMap((row, down) => {
    const letters = (count: number): number => row.slice(0, count).reduce((sum, { text }) => sum + text.length + 2, 0);
    const edge = (count: number): number => Math.round(((width + 2) * letters(count)) / letters(row.length));
    return row.map((button, across) => ({
      ...button,
      area: rect(x + edge(across), y + down * BUTTON_PITCH, edge(across + 1) - edge(across) - 2, BUTTON_HEIGHT),
    }));
  });
}
