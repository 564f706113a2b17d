import { itemAt, rect, type Size } from '@retro/core';
import { cached, paintSprite, Surface, scaled, TRANSPARENT } from '@retro/display';
import type { Player, Tile } from '../rules/board.ts';
import type { State } from '../rules/rules.ts';
import { tileText } from '../words/index.ts';
import { drawPlate } from './chrome.ts';
import * as colours from './colours.ts';
import { drawCentred, numeral } from './numerals.ts';

const { BLACK, GREEN, NAVY, PALE, PINK, PLAYER_COLOURS, PLUM, RED, SLATE, STEEL, TEAL, VIOLET, WHITE, WINE } = colours;

export const CELL: Size = { width: 36, height: 18 };

/** A tile, or the mark of the player who took it. */
export type Face = Tile | `taken${Player}`;

/** `live` is the mover's line; `next` is the line that the cursor's cell would give the other player. */
export type Light = 'idle' | 'next' | 'live';

type Paint = readonly [face: number, light: number, shade: number, ink: number, edge: number];

const PAINTS: Readonly<Record<'plus' | 'minus' | 'swap' | 'flip', Record<Light, Paint>>> = {
  plus: {
    idle: [SLATE, SLATE, NAVY, PALE, STEEL],
    next: [SLATE, STEEL, NAVY, WHITE, PALE],
    live: [PALE, WHITE, STEEL, NAVY, STEEL],
  },
  minus: {
    idle: [WINE, WINE, NAVY, PINK, RED],
    next: [WINE, RED, NAVY, WHITE, PINK],
    live: [PINK, WHITE, RED, WINE, RED],
  },
  swap: {
    idle: [VIOLET, VIOLET, PLUM, WHITE, PINK],
    next: [VIOLET, PINK, PLUM, WHITE, PINK],
    live: [VIOLET, WHITE, PLUM, WHITE, PINK],
  },
  flip: {
    idle: [SLATE, GREEN, GREEN, GREEN, TEAL],
    next: [SLATE, GREEN, GREEN, WHITE, GREEN],
    live: [GREEN, WHITE, TEAL, BLACK, TEAL],
  },
};

export function faceOf({ cells, owners }: State, cell: number): Face {
  return cells[cell] ?? `taken${owners[cell] ?? 0}`;
}

/** Striped the way that its owner moves, so that colour is not the only sign. */
function drawTaken(surface: Surface, player: Player): void {
  const { bright, dark } = itemAt(PLAYER_COLOURS, player);
  const [width, height] = [surface.width - 2, surface.height - 1];
  drawPlate(surface, rect(0, 0, width, height), dark, NAVY, dark);
  for (const step of [-1, 0, 1]) {
    const stripe =
      player === 0
        ? rect(width / 2 - 8, Math.floor(height / 2) + 3 * step, 16, 1)
        : rect(width / 2 - 1 + 6 * step, Math.floor(height / 2) - 3, 2, 7);
    surface.fill(bright, stripe);
  }
}

/** A cell with its gap at the right and below. */
export const tileSprite = cached((face: Face, light: Light, width: number, height: number): Surface => {
  const surface = new Surface(width, height);
  if (face === 'taken0' || face === 'taken1') {
    drawTaken(surface, face === 'taken0' ? 0 : 1);
    return surface;
  }
  const kind = face === 'X' ? 'swap' : face === 0 ? 'flip' : face > 0 ? 'plus' : 'minus';
  const [plate, lit, shade, ink, edge] = PAINTS[kind][light];
  drawPlate(surface, rect(0, 0, width - 2, height - 1), plate, lit, shade);
  drawCentred(surface, numeral(tileText(face), width > CELL.width, ink, edge), width / 2 - 1, (height - 1) / 2);
  return surface;
});

const TURN_STEPS = 4;

const narrowedTile = cached((face: Face, light: Light, step: number): Surface => {
  const surface = new Surface(CELL.width, CELL.height);
  const narrow = scaled(tileSprite(face, light, CELL.width, CELL.height), step / TURN_STEPS, 1);
  if (step > 0) drawCentred(surface, narrow, CELL.width / 2, CELL.height / 2);
  return surface;
});

/** A board tile part of the way (0 to 1) through turning over. With no first face it turns in from nothing. */
export function turningTile(from: Face | undefined, to: Face, light: Light, progress: number): Surface {
  if (progress >= 1) return tileSprite(to, light, CELL.width, CELL.height);
  const face = progress < 0.5 ? from : to;
  const step = Math.round(Math.abs(1 - 2 * Math.max(0, progress)) * TURN_STEPS);
  return narrowedTile(face ?? 0, light, face === undefined ? 0 : step);
}

/** A frame round a cell, whose white draws back into the corners as `pulse` goes from 0 to 2. */
export const cursorSprite = cached((colour: number, pulse: number, width: number, height: number): Surface => {
  const size = { width: width + 10, height: height + 5 };
  return paintSprite(size, (x, y) => {
    const across = Math.min(x, size.width - 1 - x) >> 1;
    const down = Math.min(y, size.height - 1 - y);
    const depth = Math.min(across, down);
    if (depth < 0 || depth > 3) return TRANSPARENT;
    if (depth === 0 || depth === 3) return BLACK;
    return Math.max(across, down) < ([12, 7, 0][pulse] ?? 0) ? WHITE : colour;
  });
});
