import { range } from '@retro/core';
import { inked, type Line, type Span } from '../../../system/text.ts';

/** Cells of one character each, with the columns' numbers above and the rows' on the left. */
export function textGrid(
  columns: number,
  rows: number,
  cellAt: (index: number) => string | Span,
  labelOf: (index: number) => number = (index) => index + 1,
): Line[] {
  // Narrow enough for the widest board to fit 80 columns: there the tens stand above the units.
  const width = columns > 25 ? 2 : 3;
  const labels = range(columns).map((column) => String(labelOf(column)));
  const headings =
    width === 3 ? [labels] : [0, 1].map((place) => labels.map((label) => label.padStart(2).charAt(place)));
  return [
    ...headings.map((parts) => [inked('cyan', `  ${parts.map((part) => part.padStart(width)).join('')}`)]),
    ...range(rows).map((row) => [
      inked('cyan', String(labelOf(row)).padStart(2)),
      ...range(columns).flatMap((column) => [' '.repeat(width - 1), cellAt(row * columns + column)]),
    ]),
  ];
}
