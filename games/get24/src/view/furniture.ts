import type { Layout, Picture, Target } from '@retro/cabinet/contract';
import { clamp, inset, type Rect, range, rect, type Size } from '@retro/core';
import {
  cached,
  dither,
  drawBevel,
  fillRoundedRect,
  type Sprite,
  Surface,
  shadedTiles,
  strokeRect,
  VGA_TEXT,
} from '@retro/display';
import { COLOUR, PALETTE } from './colours.ts';
import { lettering } from './lettering.ts';

export const STRIP_HEIGHT = 26;

export function frameSize({ kind, aspect }: Layout): Size {
  if (kind === 'portrait')
    return { width: 320, height: clamp(Math.round((320 * VGA_TEXT.pixelAspect) / aspect), 500, 560) };
  return kind === 'landscape' ? { width: 640, height: 264 } : VGA_TEXT;
}

/** Equal cells across an area, in reading order. */
export function cells(area: Rect, columns: number, rows: number, gap: number): Rect[] {
  const width = Math.floor((area.width - gap * (columns - 1)) / columns);
  const height = Math.floor((area.height - gap * (rows - 1)) / rows);
  return range(columns * rows).map((index) =>
    rect(
      area.x + (index % columns) * (width + gap),
      area.y + Math.floor(index / columns) * (height + gap),
      width,
      height,
    ),
  );
}

const FELT_STRIP: Size = { width: 16, height: 8 };
const FELT_LEVELS = 48;

const table = cached((width: number, height: number): Surface => {
  const ramp = [COLOUR.feltLight, COLOUR.felt, COLOUR.felt, COLOUR.feltDark];
  const darkening = (x: number, y: number): number =>
    ((2 * x) / width - 1) ** 2 * 0.55 + ((2 * y) / height - 0.8) ** 2 * 0.45;
  const surface = shadedTiles(
    { width, height },
    {
      tile: FELT_STRIP,
      levelAt: (x, y) => Math.round(FELT_LEVELS * darkening(x + 8, y + 4)),
      colourAt: (level, x, y) => dither(ramp, level / FELT_LEVELS, x, y),
    },
  );
  surface.fill(COLOUR.navy, rect(0, 0, width, STRIP_HEIGHT));
  surface.fill(COLOUR.bronze, rect(0, STRIP_HEIGHT, width, 2));
  strokeRect(surface, surface.bounds, COLOUR.bronze, 2);
  return surface;
}, 2);

/** A dark box with the double rule of a DOS window. */
const box = cached((width: number, height: number, rule: number): Surface => {
  const surface = new Surface(width, height, COLOUR.navy);
  strokeRect(surface, surface.bounds, rule);
  strokeRect(surface, inset(surface.bounds, 2), rule);
  return surface;
}, 16);

export function boxSprite({ x, y, width, height }: Rect, rule: number = COLOUR.slate): Sprite {
  return { surface: box(width, height, rule), x, y };
}

const block = cached(
  (width: number, height: number, colour: number): Surface => new Surface(width, height, colour),
  32,
);

export function blockSprite({ x, y, width, height }: Rect, colour: number): Sprite {
  return { surface: block(Math.max(1, width), height, colour), x, y };
}

export interface Button extends Target {
  /** What is written on it, if that is not its label. */
  readonly text?: string;
  readonly large?: boolean;
  readonly primary?: boolean;
}

const keycap = cached(
  (text: string, width: number, height: number, large: boolean, primary: boolean, focused: boolean): Surface => {
    const surface = new Surface(width + 6, height + 6);
    const area = rect(3, 3, width, height);
    if (focused) fillRoundedRect(surface, surface.bounds, COLOUR.cream, 4);
    surface.fill(COLOUR.black, inset(area, -1));
    surface.fill(primary ? COLOUR.gold : COLOUR.blue, area);
    drawBevel(surface, area, primary ? COLOUR.cream : COLOUR.sky, primary ? COLOUR.bronze : COLOUR.navy);
    surface.fill(primary ? COLOUR.amber : COLOUR.navy, rect(area.x + 1, area.y + height - 3, width - 2, 2));
    const words = lettering(text, primary ? COLOUR.black : COLOUR.cream, large ? 1 : 0);
    surface.draw(words, 3 + ((width - words.width) >> 1), 2 + ((height - words.height) >> 1));
    return surface;
  },
);

export function buttonSprite(
  { id, area, label, text = label, large = false, primary = false }: Button,
  focus: string | undefined,
): Sprite {
  return { surface: keycap(text, area.width, area.height, large, primary, id === focus), x: area.x - 3, y: area.y - 3 };
}

export function onTable(
  { width, height }: Size,
  sprites: readonly Sprite[],
  rest: Pick<Picture, 'targets' | 'field'> = {},
): Picture {
  return { mode: VGA_TEXT, palette: PALETTE, background: table(width, height), sprites, ...rest };
}
