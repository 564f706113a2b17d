import type { Target } from '@retro/cabinet/contract';
import { inset, itemAt, type Rect, rect } from '@retro/core';
import { cached, drawText, font8x8, font8x16, type Sprite, Surface } from '@retro/display';
import { type Icon, paintIcon, paintNumber } from './figures.ts';
import { BLACK, type Hue, shade, tone, WHITE } from './palette.ts';
import { paintShape, rim, roundedBox } from './shapes.ts';
import { divided } from './table.ts';

/** Things to show, and the targets among them. */
export interface Drawing {
  readonly sprites: readonly Sprite[];
  readonly targets: readonly Target[];
}

export interface Button extends Target {
  /** Short enough for the button. The label stands in by default. */
  readonly caption?: string;
  readonly icon?: Icon;
  /** Large, in the icon's place. */
  readonly numeral?: string;
  /** Small, in the corner: the key that does the same, or a count. */
  readonly corner?: string;
  /** Makes it stand out. */
  readonly hue?: Hue;
}

export function spriteIn(surface: Surface, { x, y }: Rect): Sprite {
  return { surface, x, y };
}

const blankCard = cached((width: number, height: number, edge: number) => {
  const surface = new Surface(width, height);
  paintShape(surface, roundedBox(surface.bounds, 7), edge);
  paintShape(surface, roundedBox(inset(surface.bounds, 1), 6), tone('slate', 0.05));
  return surface;
}, 16);

/** A new surface with a sunken, dark card on it. */
export function cardSurface(width: number, height: number, edge: number = tone('slate', 0.5)): Surface {
  return blankCard(width, height, edge).copy();
}

function paintButtonFace(
  surface: Surface,
  { caption, label, icon, numeral, corner, disabled }: Button,
  ink: number,
): void {
  const { width, height } = surface;
  const text = caption ?? label;
  const middle = { x: width / 2, y: text ? (height - 18) / 2 + 1 : (height - 3) / 2 };
  if (icon) paintIcon(surface, icon, middle, 14, ink);
  if (numeral) paintNumber(surface, numeral, middle, Math.min(22, height * 0.44), ink);
  const top = icon || numeral ? height - 21 : (height - 19) >> 1;
  drawText(surface, text, width / 2, top, { font: font8x16, colour: ink, align: 'centre' });
  if (corner && !disabled)
    drawText(surface, corner, width - 4, 5, {
      font: font8x8,
      colour: ink === WHITE ? tone('blue', 0.75) : ink,
      align: 'right',
    });
}

const FACE_LIGHTNESS: Partial<Record<Hue, number>> = { slate: 0.53, blue: 0.36, paper: 0.65 };

const blankButton = cached((hue: Hue, disabled: boolean, width: number, height: number, focused: boolean) => {
  const lightness = disabled ? 0.3 : (FACE_LIGHTNESS[hue] ?? 0.5) + (focused ? 0.08 : 0);
  const surface = new Surface(width, height);
  const face = roundedBox(rect(1, 1, width - 2, height - 5), 6);
  paintShape(surface, roundedBox(surface.bounds, 7), BLACK);
  paintShape(surface, roundedBox(inset(surface.bounds, 1), 6), tone(hue, lightness - 0.2));
  paintShape(surface, face, (x, y) => shade(hue, lightness + (y < 2 ? 0.16 : 0.05 - (0.1 * y) / height), x, y));
  if (focused)
    paintShape(surface, rim(roundedBox(surface.bounds, 7), 2.5), hue === 'yellow' ? WHITE : tone('yellow', 0.6));
  return surface;
}, 32);

const buttonSurface = cached((description: string, width: number, height: number, focused: boolean) => {
  const button: Button = JSON.parse(description);
  const hue = button.hue ?? (button.selected ? 'yellow' : 'slate');
  const surface = blankButton(hue, button.disabled === true, width, height, focused).copy();
  paintButtonFace(
    surface,
    button,
    button.disabled ? tone('slate', 0.65) : hue === 'slate' || hue === 'blue' ? WHITE : tone(hue, 0),
  );
  return surface;
});

/** Shares an area out among buttons, in reading order. */
export function arranged(buttons: readonly Omit<Button, 'area'>[], area: Rect, rows = 1, gap?: number): Button[] {
  const areas = divided(area, Math.ceil(buttons.length / rows), rows, gap);
  return buttons.map((button, index) => ({ ...button, area: itemAt(areas, index) }));
}

export function drawButtons(buttons: readonly Button[], focus: string | undefined): Drawing {
  return {
    sprites: buttons.map(({ area, ...look }) =>
      spriteIn(buttonSurface(JSON.stringify(look), area.width, area.height, look.id === focus), area),
    ),
    targets: buttons,
  };
}

/** A number on show. Its value is digits, `:`, `+` and `-`. */
export interface Readout {
  readonly label: string;
  readonly value: string;
}

export const readoutSurface: (label: string, value: string, width: number, height: number) => Surface = cached(
  (label: string, value: string, width: number, height: number) => {
    const surface = cardSurface(width, height);
    drawText(surface, label.toUpperCase(), width / 2, 6, {
      font: font8x8,
      colour: tone('slate', 0.85),
      align: 'centre',
    });
    const size = Math.min(height - 28, (width - 12) / (0.88 * value.length));
    paintNumber(surface, value, { x: width / 2, y: height / 2 + 6 }, size, tone('yellow', 0.65));
    return surface;
  },
  16,
);
