import type { Layout } from '@retro/cabinet/contract';
import { clamp, type Rect, rect, type Size } from '@retro/core';
import { CELL_HEIGHT, CELL_WIDTH, textWidth, VGA_TEXT } from '@retro/display';
import type { Room } from '../system/text.ts';

const MARGIN = 6;
const BUTTON_GAP = 4;

/** Where the parts of the screen go, in pixels. */
export interface Geometry extends Size {
  readonly columns: number;
  /** 0 where there is no room for a title. */
  readonly titleHeight: number;
  readonly buttonHeight: number;
  readonly minButtonWidth: number;
  /** Links get a blank row between them, to fit a finger. */
  readonly roomy: boolean;
}

export function geometryOf({ kind, aspect }: Layout): Geometry {
  const columns = kind === 'portrait' ? 40 : 80;
  const width = columns * CELL_WIDTH + 2 * MARGIN;
  const common = { columns, width, roomy: kind === 'portrait' };
  if (kind === 'desktop') return { ...common, height: 418, titleHeight: 20, buttonHeight: 18, minButtonWidth: 24 };
  if (kind === 'landscape') return { ...common, height: 316, titleHeight: 0, buttonHeight: 33, minButtonWidth: 40 };
  const height = clamp(Math.floor((width * VGA_TEXT.pixelAspect) / aspect), 300, 640);
  return { ...common, height, titleHeight: 20, buttonHeight: 29, minButtonWidth: 36 };
}

/** With equal, tall buttons, so many to a row, where there is room for them. */
export function withKeypad(geometry: Geometry, inARow: number | undefined): Geometry {
  if (!inARow || !geometry.roomy || geometry.height < 450) return geometry;
  const minButtonWidth = Math.floor((geometry.width - 2 * MARGIN + BUTTON_GAP) / inARow) - BUTTON_GAP;
  return { ...geometry, minButtonWidth, buttonHeight: 40 };
}

/** Buttons in as few rows as they need, at the foot of the screen. Those past `maxRows` are left out. */
export function placeButtons(
  labels: readonly string[],
  geometry: Geometry,
  maxRows = 4,
): { areas: Rect[]; rows: number } {
  const { width, height, buttonHeight, minButtonWidth, roomy } = geometry;
  const inner = width - 2 * MARGIN;
  const rows: number[][] = [];
  let used = inner;
  for (const label of labels) {
    const buttonWidth = Math.max(minButtonWidth, textWidth(label) + 12);
    if (used + buttonWidth > inner) {
      if (rows.length === maxRows) break;
      rows.push([]);
      used = 0;
    }
    rows.at(-1)?.push(buttonWidth);
    used += buttonWidth + BUTTON_GAP;
  }
  const areas = rows.flatMap((widths, row) => {
    const spare = inner - widths.reduce((sum, part) => sum + part + BUTTON_GAP, -BUTTON_GAP);
    const extra = Math.floor(Math.min(spare / widths.length, roomy ? 100 : 16));
    const y = height - (rows.length - row) * (buttonHeight + BUTTON_GAP) + 1;
    let x = MARGIN;
    return widths.map((part) => {
      const area = rect(x, y, part + extra, buttonHeight);
      x += area.width + BUTTON_GAP;
      return area;
    });
  });
  return { areas, rows: Math.max(1, rows.length) };
}

export function barHeight({ buttonHeight }: Geometry, buttonRows: number): number {
  return buttonRows * (buttonHeight + BUTTON_GAP) + 2;
}

/** The text between the title and the buttons. */
export function textArea(geometry: Geometry, buttonRows: number): Room & { readonly x: number; readonly y: number } {
  const { columns, height, titleHeight } = geometry;
  const free = height - titleHeight - barHeight(geometry, buttonRows);
  return { columns, rows: Math.floor((free - 4) / CELL_HEIGHT), x: MARGIN, y: titleHeight + 3 };
}
