import type { Target } from '@retro/cabinet/contract';
import { centreOf, inset, type Point, type Rect, range, rect } from '@retro/core';
import { cached, drawText, font8x8, type Sprite, Surface } from '@retro/display';
import { BLACK, type Hue, shade, tone } from './palette.ts';
import { paintShape, rim, roundedBox } from './shapes.ts';

/** Square cells, numbered in reading order. `x` and `y` are the corner of the first. */
export interface Grid extends Rect {
  readonly columns: number;
  readonly rows: number;
  readonly cell: number;
  /** The width of the frame around the cells. */
  readonly border: number;
}

/** The largest grid that fits an area with its frame, centred. */
export function fitGrid(area: Rect, columns: number, rows: number, border: number, largestCell = Infinity): Grid {
  const inner = inset(area, border);
  const cell = Math.floor(Math.min(inner.width / columns, inner.height / rows, largestCell));
  const [width, height] = [cell * columns, cell * rows];
  const [x, y] = [area.x + ((area.width - width) >> 1), area.y + ((area.height - height) >> 1)];
  return { x, y, width, height, columns, rows, cell, border };
}

export function cellArea({ x, y, columns, cell }: Grid, index: number): Rect {
  return rect(x + (index % columns) * cell, y + Math.floor(index / columns) * cell, cell, cell);
}

export function cellCentre(grid: Grid, index: number): Point {
  return centreOf(cellArea(grid, index));
}

export function cellId(index: number): string {
  return `cell-${index}`;
}

/** The cell that a target's id names, if it names one. */
export function cellOf(id: string | undefined): number | undefined {
  return id?.startsWith('cell-') ? Number(id.slice(5)) : undefined;
}

export function cellTargets(
  grid: Grid,
  detailsOf: (index: number) => Partial<Target> & Pick<Target, 'label'>,
): Target[] {
  return range(grid.columns * grid.rows).map((index) => ({
    id: cellId(index),
    area: cellArea(grid, index),
    row: Math.floor(index / grid.columns),
    ...detailsOf(index),
  }));
}

/** A sprite centred on a point, on whole pixels so that it stays sharp. */
export function spriteAt(surface: Surface, { x, y }: Point): Sprite {
  return { surface, x: Math.round(x - surface.width / 2), y: Math.round(y - surface.height / 2) };
}

/** A new surface with a raised frame for cells of this size, which begin at `border`, `border`. */
export function framedSurface(width: number, height: number, border: number, hue: Hue, lightness: number): Surface {
  const surface = new Surface(width + 2 * border, height + 2 * border);
  const outer = roundedBox(surface.bounds, Math.min(10, border));
  const lit = (x: number, y: number, lift: number): number =>
    shade(hue, lightness + lift * (1 - x / surface.width - y / surface.height), x, y);
  const ink = (x: number, y: number): number => {
    const depth = -outer.distance(x + 0.5, y + 0.5);
    return depth < 1 ? BLACK : lit(x, y, depth < 3 ? 0.22 : 0.05);
  };
  // Side by side, since the cells will cover all the rest.
  const sides = [
    rect(0, 0, surface.width, border),
    rect(0, border + height, surface.width, border),
    rect(0, border, border, height),
    rect(border + width, border, border, height),
  ];
  for (const bounds of sides) paintShape(surface, { ...outer, bounds }, ink);
  surface.fill(tone(hue, lightness - 0.3), inset(rect(border, border, width, height), -2));
  return surface;
}

/** Writes the columns' numbers along the top of a frame and the rows' down its left side. */
export function labelFrame(
  surface: Surface,
  { columns, rows, cell, border }: Pick<Grid, 'columns' | 'rows' | 'cell' | 'border'>,
  colour: number,
  labelOf: (index: number, axis: 'column' | 'row') => string = (index) => String(index + 1),
): void {
  const style = { font: font8x8, colour, align: 'centre' } as const;
  for (const column of range(columns))
    drawText(surface, labelOf(column, 'column'), border + (column + 0.5) * cell, border / 2 - 4, style);
  for (const row of range(rows))
    drawText(surface, labelOf(row, 'row'), border / 2, border + (row + 0.5) * cell - 4, style);
}

/** A ring that marks a cell, dark-edged so that it shows on any ground. */
export const cellRing: (size: number, hue: Hue) => Surface = cached((size: number, hue: Hue) => {
  const surface = new Surface(size + 4, size + 4);
  const width = size < 30 ? 2 : 3;
  paintShape(surface, rim(roundedBox(surface.bounds, size / 6 + 1), width + 2), tone(hue, 0.1));
  paintShape(surface, rim(roundedBox(inset(surface.bounds, 1), size / 6), width), tone(hue, 0.6));
  return surface;
});
