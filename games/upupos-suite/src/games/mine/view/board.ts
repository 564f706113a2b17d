import { itemAt, rect } from '@retro/core';
import { cached, type Surface } from '@retro/display';
import { framedSurface, labelFrame } from '../../shared/view/grid.ts';
import { tone } from '../../shared/view/palette.ts';
import { type Face, tileSurface } from './tiles.ts';
import type { FieldWindow } from './window.ts';

/** Bars in the frame show which part of a zoomed field this is. */
function paintScrollBars(surface: Surface, { grid, whole, corner }: FieldWindow): void {
  const { border, width, height, columns, rows } = grid;
  const colour = tone('yellow', 0.6);
  if (columns < whole.width)
    surface.fill(
      colour,
      rect(border + (width * corner.x) / whole.width, border + height + 2, (width * columns) / whole.width, 4),
    );
  if (rows < whole.height)
    surface.fill(
      colour,
      rect(border + width + 2, border + (height * corner.y) / whole.height, 4, (height * rows) / whole.height),
    );
}

const canvasFor = cached((description: string) => {
  const window: FieldWindow = JSON.parse(description);
  const { grid, corner } = window;
  const surface = framedSurface(grid.width, grid.height, grid.border, 'slate', 0.5);
  // Two figures need 20 pixels, so narrow columns are numbered in turns.
  labelFrame(surface, grid, tone('slate', 0.9), (index, axis) => {
    const number = 1 + index + (axis === 'row' ? corner.y : corner.x);
    return axis === 'column' && grid.cell < 24 && number > 9 && number % 2 === 1 ? '' : String(number);
  });
  paintScrollBars(surface, window);
  return { surface, shown: [] as Surface[] };
}, 1);

/** One surface for all cells, of which only those that changed are drawn again: a field has hundreds. */
export function boardSurface(window: FieldWindow, faces: readonly Face[]): Surface {
  const { grid, whole, corner } = window;
  const { surface, shown } = canvasFor(JSON.stringify({ grid, whole, corner }));
  window.cells.forEach((_, index) => {
    const [x, y] = [index % grid.columns, Math.floor(index / grid.columns)];
    const tile = tileSurface(itemAt(faces, index), grid.cell, (x + corner.x + y + corner.y) % 2 === 1);
    if (shown[index] !== tile) surface.draw(tile, grid.border + x * grid.cell, grid.border + y * grid.cell);
    shown[index] = tile;
  });
  return surface;
}
