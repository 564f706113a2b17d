import type { Size } from '@retro/core';

export interface FieldSpec extends Size {
  readonly count: number;
}

/** A character a cell in reading order: `MINE` or `CLEAR`. */
export type Layout = string;

export const MINE = '*';
export const CLEAR = '.';

/** The first cell and its neighbours are always clear. */
export function mostMines({ width, height }: Size): number {
  return width * height - 9;
}

export function neighboursOf({ width, height }: Size, cell: number): number[] {
  const [column, row] = [cell % width, Math.floor(cell / width)];
  const cells: number[] = [];
  for (let y = Math.max(0, row - 1); y <= Math.min(height - 1, row + 1); y++)
    for (let x = Math.max(0, column - 1); x <= Math.min(width - 1, column + 1); x++)
      if (x !== column || y !== row) cells.push(y * width + x);
  return cells;
}

export function minesAround(size: Size, layout: Layout, cell: number): number {
  return neighboursOf(size, cell).filter((neighbour) => layout[neighbour] === MINE).length;
}

/** Four cells to a hexadecimal digit, the first cell highest. */
export function packLayout(layout: Layout): string {
  return layout.replace(/.{1,4}/g, (cells) =>
    Number.parseInt(cells.replaceAll(MINE, '1').replaceAll(CLEAR, '0').padEnd(4, '0'), 2).toString(16),
  );
}

export function unpackLayout(packed: string, { width, height }: Size): Layout {
  return packed
    .replace(/./g, (digit) => Number.parseInt(digit, 16).toString(2).padStart(4, '0'))
    .replaceAll('1', MINE)
    .replaceAll('0', CLEAR)
    .slice(0, width * height);
}
