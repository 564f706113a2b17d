// Which part of the field is on the screen, and which way round.

import { clamp, type Point, range, type Size } from '@retro/core';
import { fitGrid, type Grid } from '../../shared/view/grid.ts';
import type { Table } from '../../shared/view/table.ts';

const ZOOMED_CELL = 42;
const LARGEST_CELL = 60;

export interface FieldWindow {
  /** The cells that show. */
  readonly grid: Grid;
  /** The whole field in cells, as it lies on the screen, and the first cell that shows. */
  readonly whole: Size;
  readonly corner: Point;
  /** Rows run down the screen: a wide field on an upright phone. */
  readonly turned: boolean;
  /** The field's cell at each of the grid's. */
  readonly cells: readonly number[];
  /** The size of a cell when all of the field shows. */
  readonly fittedCell: number;
}

/** Where a cell is on the whole field as it lies on the screen, in cells. */
export function spotOf({ width }: Size, turned: boolean, cell: number): Point {
  const [column, row] = [cell % width, Math.floor(cell / width)];
  return turned ? { x: row, y: column } : { x: column, y: row };
}

export function canZoom({ fittedCell }: FieldWindow): boolean {
  return fittedCell < ZOOMED_CELL - 6;
}

/** With `zoomOn`, a spot, the cells are large and that spot is as near the middle as the edges allow. */
export function windowOn(table: Table, field: Size, zoomOn: Point | undefined): FieldWindow {
  const turned = table.kind === 'portrait' && field.width > field.height;
  const whole = turned ? { width: field.height, height: field.width } : field;
  const border = table.kind === 'desktop' ? 22 : 18;
  const fitted = fitGrid(table.board, whole.width, whole.height, border, LARGEST_CELL);
  const room = (pixels: number, cells: number): number =>
    Math.min(cells, Math.floor((pixels - 2 * border) / ZOOMED_CELL));
  const grid = zoomOn
    ? fitGrid(
        table.board,
        room(table.board.width, whole.width),
        room(table.board.height, whole.height),
        border,
        LARGEST_CELL,
      )
    : fitted;
  const corner = {
    x: clamp(Math.round((zoomOn?.x ?? 0) - (grid.columns - 1) / 2), 0, whole.width - grid.columns),
    y: clamp(Math.round((zoomOn?.y ?? 0) - (grid.rows - 1) / 2), 0, whole.height - grid.rows),
  };
  const cells = range(grid.columns * grid.rows).map((index) => {
    const [x, y] = [corner.x + (index % grid.columns), corner.y + Math.floor(index / grid.columns)];
    return turned ? x * field.width + y : y * field.width + x;
  });
  return { grid, whole, corner, turned, cells, fittedCell: fitted.cell };
}

/** The spot in the middle of a window, moved by some cells but not past where the window would stop. */
export function panned({ grid, whole }: FieldWindow, from: Point, across: number, down: number): Point {
  const along = (start: number, step: number, shown: number, all: number): number => {
    const [least, most] = [(shown - 1) / 2, all - (shown + 1) / 2];
    return clamp(clamp(start, least, most) + step, least, most);
  };
  return { x: along(from.x, across, grid.columns, whole.width), y: along(from.y, down, grid.rows, whole.height) };
}
