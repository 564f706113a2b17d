import { cached, TEXT_COLOURS, TextConsole } from '@retro/display';
import type { Span } from '../system/text.ts';

/** One grid of each size is kept, so that a frame redraws only the cells that changed. */
const gridOfSize = cached((columns: number, rows: number) => new TextConsole(columns, rows), 6);

export function blankGrid(columns: number, rows: number): TextConsole {
  const grid = gridOfSize(columns, rows);
  grid.fill(TEXT_COLOURS.black);
  return grid;
}

/** Returns the column after it. */
export function writeSpan(
  grid: TextConsole,
  column: number,
  row: number,
  { text, ink = 'grey', paper = 'black' }: Span,
): number {
  return grid.write(column, row, text, TEXT_COLOURS[ink], TEXT_COLOURS[paper]);
}
