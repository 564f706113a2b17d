import { type Rect, range } from '@retro/core';
import { cached, drawText, font8x8, Surface } from '@retro/display';
import { cellArea, framedSurface, type Grid } from '../../shared/view/grid.ts';
import { type Hue, tone } from '../../shared/view/palette.ts';
import { BLACK, type Side } from '../../two-player/rules/sides.ts';
import { paintPlank } from '../../two-player/view/wood.ts';
import { placeOf, squareAt } from '../rules/squares.ts';

export const SIDE = 8;
const LAST_CELL = SIDE * SIDE - 1;

/** The cell of the screen, in reading order, that shows a square to the player at the near side. */
export function cellOfSquare(square: number, near: Side): number {
  const { row, column } = placeOf(square);
  return near === BLACK ? LAST_CELL - (row * SIDE + column) : row * SIDE + column;
}

/** Nothing for a light square. */
export function squareOfCell(cell: number, near: Side): number | undefined {
  const index = near === BLACK ? LAST_CELL - cell : cell;
  return squareAt(Math.floor(index / SIDE), index % SIDE);
}

function paintSquare(surface: Surface, area: Rect, hue: Hue, lightness: number, square: number | undefined): void {
  // The grain of the light squares runs across that of the dark ones, as in an inlaid board.
  paintPlank(surface, area, { hue, lightness, grain: square ? 'down' : 'across', cut: square ? 13 * square : area.x });
  const ink = tone(hue, lightness + (hue === 'wood' ? 0.32 : -0.3));
  if (square) drawText(surface, String(square), area.x + 1, area.y + 1, { font: font8x8, colour: ink });
}

export const boardSurface: (cell: number, border: number, near: Side) => Surface = cached(
  (cell: number, border: number, near: Side) => {
    const surface = framedSurface(SIDE * cell, SIDE * cell, border, 'wood', 0.27);
    const grid = { x: border, y: border, columns: SIDE, cell } as Grid;
    for (const index of range(SIDE * SIDE)) {
      const square = squareOfCell(index, near);
      paintSquare(surface, cellArea(grid, index), 'wood', square ? 0.48 : 0.9, square);
    }
    return surface;
  },
  2,
);

/** A dark square in another colour. */
export const litSquare: (square: number, size: number, hue: Hue) => Surface = cached(
  (square: number, size: number, hue: Hue) => {
    const surface = new Surface(size, size);
    paintSquare(surface, surface.bounds, hue, hue === 'yellow' ? 0.32 : 0.4, square);
    return surface;
  },
  64,
);
