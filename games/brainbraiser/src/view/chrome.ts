// The parts that all screens are built from. A pixel is twice as tall as it is wide.
import type { Layout, Target } from '@retro/cabinet/contract';
import { clamp, inset, type Rect, rect, type Size } from '@retro/core';
import {
  AMIGA_PAL_HIRES,
  cached,
  dither,
  drawText,
  font8x8,
  paintSprite,
  type Sprite,
  Surface,
  type TextStyle,
  textWidth,
  wrapText,
} from '@retro/display';
import { AMBER, BLACK, NAVY, PALE, PLUM, SLATE, STEEL, WHITE, YELLOW } from './colours.ts';

const LINE_HEIGHT = 10;

export function screenSize({ kind, aspect }: Layout): Size {
  if (kind === 'portrait') return { width: 480, height: clamp(4 * Math.round(60 / aspect), 408, 488) };
  return kind === 'landscape' ? { width: 940, height: 232 } : AMIGA_PAL_HIRES;
}

export const backdrop = cached(
  (width: number, height: number): Surface =>
    paintSprite({ width, height }, (x, y) => dither([BLACK, NAVY, NAVY, PLUM], y / height, x >> 1, y)),
  3,
);

/** A face with a lit and a shaded edge, and its corners cut. Swap the two for a sunken one. */
export function drawPlate(surface: Surface, area: Rect, face: number, light: number, shade: number): void {
  const { x, y, width, height } = area;
  surface.fill(face, inset(area, 2, 1));
  surface.fill(light, rect(x + 2, y, width - 4, 1));
  surface.fill(light, rect(x, y + 1, 2, height - 2));
  surface.fill(shade, rect(x + 2, y + height - 1, width - 4, 1));
  surface.fill(shade, rect(x + width - 2, y + 1, 2, height - 2));
}

export function drawPanel(surface: Surface, area: Rect = surface.bounds): void {
  drawPlate(surface, area, SLATE, STEEL, BLACK);
}

export function drawWell(surface: Surface, area: Rect = surface.bounds): void {
  drawPlate(surface, area, BLACK, NAVY, STEEL);
}

/** Centred on `x`, unless the style says otherwise. */
export function write(surface: Surface, text: string, x: number, y: number, style: Partial<TextStyle> = {}): void {
  drawText(surface, text, x, y, { font: font8x8, colour: WHITE, align: 'centre', scaleY: 1, ...style });
}

/** Wrapped to an area, and centred in it both ways. */
export function writeParagraph(surface: Surface, text: string, area: Rect, colour: number): void {
  const lines = wrapText(text, Math.floor(area.width / 8));
  const top = area.y + Math.floor((area.height - lines.length * LINE_HEIGHT + 3) / 2);
  for (const [row, line] of lines.entries()) {
    write(surface, line, area.x + area.width / 2, top + row * LINE_HEIGHT, { colour, shadow: BLACK });
  }
}

/** Double-width letters where they fit. */
export function fittingScale(text: string, width: number): number {
  return textWidth(text, 2) <= width ? 2 : 1;
}

export function at(surface: Surface, { x, y }: { x: number; y: number }): Sprite {
  return { surface, x, y };
}

/** One surface for a part that changes often: it is painted anew only when the arguments change. */
export function repainted<Args extends (string | number | boolean)[]>(
  { width, height }: Size,
  paint: (surface: Surface, ...args: Args) => void,
): (...args: Args) => Surface {
  const surface = new Surface(width, height);
  let shown: string | undefined;
  return (...args) => {
    const key = args.join('\n');
    if (key !== shown) paint(surface, ...args);
    shown = key;
    return surface;
  };
}

const captionSurface = cached((text: string, width: number, height: number, colour: number): Surface => {
  const surface = new Surface(width, height);
  writeParagraph(surface, text, surface.bounds, colour);
  return surface;
}, 16);

export function caption(text: string, area: Rect, colour: number): Sprite {
  return at(captionSurface(text, area.width, area.height, colour), area);
}

const headingSurface = cached((text: string, width: number): Surface => {
  const surface = new Surface(width, 10);
  write(surface, text, width / 2, 0, { scale: 2, colour: YELLOW, shadow: AMBER });
  return surface;
}, 4);

export function heading(text: string, width: number, y: number): Sprite {
  return { surface: headingSurface(text, width), x: 0, y };
}

const buttonSurface = cached(
  (label: string, width: number, height: number, focused: boolean, disabled: boolean, scale: number): Surface => {
    const surface = new Surface(width, height);
    if (focused) drawPlate(surface, surface.bounds, YELLOW, WHITE, AMBER);
    else if (disabled) drawPlate(surface, surface.bounds, NAVY, SLATE, BLACK);
    else drawPlate(surface, surface.bounds, STEEL, PALE, SLATE);
    const ink = focused ? { colour: BLACK } : disabled ? { colour: STEEL } : { shadow: SLATE };
    const top = Math.floor((height - 7) / 2);
    write(surface, label, width / 2, top, { ...ink, scale });
    if (focused && textWidth(label, scale) < width - 36) write(surface, '▶', 11, top, ink);
    return surface;
  },
  64,
);

/** Buttons that stand together get letters of one size. */
export function buttons(targets: readonly Target[], focus: string | undefined): Sprite[] {
  const scale = Math.min(...targets.map(({ label, area }) => fittingScale(label, area.width - 20)));
  return targets.map(({ id, label, area, disabled = false }) =>
    at(buttonSurface(label, area.width, area.height, id === focus && !disabled, disabled, scale), area),
  );
}

/** The place of item `index` in a grid that fills an area, in reading order. */
export function gridCell(area: Rect, across: number, down: number, index: number, gap = 4): Rect {
  const width = Math.floor((area.width + gap) / across);
  const height = Math.floor((area.height + gap / 2) / down);
  return rect(
    area.x + (index % across) * width,
    area.y + Math.floor(index / across) * height,
    width - gap,
    height - gap / 2,
  );
}
