import type { Layout, Picture, Target } from '@retro/cabinet/contract';
import { centreOf, type Point, type Rect, rect, type Size } from '@retro/core';
import { CELL_WIDTH, type Palette, type Sprite, type Surface, SVGA_103H, wrapText } from '@retro/display';
import { plainText } from './lettering.ts';
import { INK } from './palette.ts';
import { type Finish, labelledPlate, plate } from './widgets.ts';

export const LINE_HEIGHT = 19;

/** On a phone a menu's pixel is about a CSS pixel, so that its text can be read and its buttons hit. */
export const MENU_SIZES: Readonly<Record<Layout['kind'], Size>> = {
  desktop: SVGA_103H,
  landscape: { width: 800, height: 400 },
  portrait: { width: 400, height: 780 },
};

/** Gathers the sprites and targets of a screen. */
export class Sheet {
  readonly targets: Target[] = [];

  constructor(
    private readonly focus: string | undefined,
    readonly sprites: Sprite[] = [],
  ) {}

  isFocused(id: string): boolean {
    return id === this.focus;
  }

  put(surface: Surface, x: number, y: number): void {
    this.sprites.push({ surface, x: Math.round(x), y: Math.round(y) });
  }

  centre(surface: Surface, { x, y }: Point): void {
    this.put(surface, x - surface.width / 2, y - surface.height / 2);
  }

  plate({ x, y, width, height }: Rect, finish: Finish): void {
    this.put(plate(width, height, finish), x, y);
  }

  /** Wraps text to an area's width from its top, and gives the place for the next line. */
  paragraph(text: string, area: Omit<Rect, 'height'>, colour: number = INK.silver, centred = false): number {
    let { y } = area;
    for (const line of wrapText(text, Math.floor(area.width / CELL_WIDTH))) {
      const surface = plainText(line, colour, 1);
      this.put(surface, area.x + (centred ? (area.width - surface.width) / 2 : 0), y);
      y += LINE_HEIGHT;
    }
    return y;
  }

  /** The focus shows by two arrows as well as by colour, where there is room for them. */
  button(id: string, label: string, area: Rect): void {
    const focused = this.isFocused(id);
    const text = label.toUpperCase();
    const marked = focused && (text.length + 4) * 16 <= area.width - 12 ? `▶ ${text} ◀` : text;
    this.control({ id, label, area }, marked, focused ? 'focused' : 'button');
    if (focused && marked === text) this.put(plate(area.width - 16, 4, 'well'), area.x + 8, area.y + area.height - 10);
  }

  control(target: Target, text: string, finish: Finish): void {
    const { area } = target;
    this.centre(labelledPlate(text, area.width, area.height, finish), centreOf(area));
    this.targets.push(target);
  }

  picture(background: Surface, palette: Palette): Picture {
    return { mode: SVGA_103H, palette, background, sprites: this.sprites, targets: this.targets };
  }
}

/** One of `count` equal parts of an area, side by side. */
export function columnOf({ x, y, width, height }: Rect, index: number, count: number, gap = 8): Rect {
  const part = Math.floor((width - gap * (count - 1)) / count);
  return rect(x + index * (part + gap), y, part, height);
}

export function rowOf({ x, y, width, height }: Rect, index: number, count: number, gap = 8): Rect {
  const part = Math.floor((height - gap * (count - 1)) / count);
  return rect(x, y + index * (part + gap), width, part);
}
