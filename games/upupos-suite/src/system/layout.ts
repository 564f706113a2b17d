import { range } from '@retro/core';
import { textCells, wrapText } from '@retro/display';
import { inked, type Line, plainText, type Room, type Span, spansOf } from './text.ts';

export function isNarrow({ columns }: Room): boolean {
  return columns < 72;
}

export function isShort({ rows }: Room): boolean {
  return rows < 22;
}

function widthOf(line: Line): number {
  return textCells(plainText(line));
}

export function joined(...lines: readonly Line[]): Span[] {
  return lines.flatMap(spansOf);
}

export function padded(line: Line, width: number, align: 'left' | 'centre' | 'right' = 'left'): Span[] {
  const spare = Math.max(0, width - widthOf(line));
  const before = { left: 0, centre: spare >> 1, right: spare }[align];
  return joined(' '.repeat(before), line, ' '.repeat(spare - before));
}

function sliced(spans: readonly Span[], from: number, to: number): Span[] {
  let start = 0;
  return spans.flatMap((span) => {
    const text = span.text.slice(Math.max(0, from - start), Math.max(0, to - start));
    start += span.text.length;
    return text === '' ? [] : [{ ...span, text }];
  });
}

/** Breaks a line at its spaces, keeping colours and links. */
export function wrapped(line: Line, columns: number): Line[] {
  const text = plainText(line);
  if (textCells(text) <= columns) return [line];
  const spans = spansOf(line);
  let end = 0;
  return wrapText(text, columns).map((row) => {
    const start = text.indexOf(row, end);
    end = start + row.length;
    return sliced(spans, start, end);
  });
}

export function sideBySide(left: readonly Line[], leftWidth: number, right: readonly Line[]): Line[] {
  return range(Math.max(left.length, right.length)).map((row) =>
    right[row] ? joined(padded(left[row] ?? '', leftWidth), right[row]) : (left[row] ?? ''),
  );
}

/** A horizontal line with a title near its start. `parts` are its left end, its middle and its right end. */
export function rule(width: number, parts: string, title = ''): Line {
  const [left = '', middle = '', right = ''] = parts;
  const label = title && ` ${title} `;
  return [
    inked('lightBlue', left + middle),
    inked('white', label),
    inked('lightBlue', middle.repeat(Math.max(0, width - 3 - textCells(label))) + right),
  ];
}

export interface Entry {
  readonly label: Line;
  readonly summary: string;
}

/** Labels with their summaries in a second column. A label that is too long for the first has a row of its own. */
export function entryList(entries: readonly Entry[], width: number): Line[] {
  const widths = entries.map(({ label }) => widthOf(label) + (width > 40 ? 2 : 1));
  const indent = Math.max(4, ...widths.filter((cells) => cells <= width / 2));
  return entries.flatMap(({ label, summary }) => {
    const rows = wrapped(summary, width - indent);
    return sideBySide([label], indent, widthOf(label) < indent ? rows : ['', ...rows]);
  });
}

export interface Table {
  readonly title: string;
  readonly headings: readonly string[];
  readonly rows: readonly (readonly Line[])[];
  /** The column that wraps, or takes the spare room. */
  readonly flexible: number;
  readonly rightAligned: readonly number[];
}

/** As wide as the terminal. A narrow one has no room for the sides. */
export function table({ title, headings, rows, flexible, rightAligned }: Table, room: Room): Line[] {
  const narrow = isNarrow(room);
  const width = Math.min(room.columns, 80);
  const [gap, left, right] = narrow ? [' ', '', ''] : ['  ', '│ ', ' │'];
  const widths = headings.map((heading, column) =>
    column === flexible ? 0 : rows.reduce((most, row) => Math.max(most, widthOf(row[column] ?? '')), heading.length),
  );
  const taken = widths.reduce((sum, cells) => sum + cells + gap.length, 2 * left.length - gap.length);
  const spare = Math.max(8, width - taken);
  widths[flexible] = spare;
  const format = (cells: readonly Line[]): Line[] =>
    wrapped(cells[flexible] ?? '', spare).map((part, index) => [
      inked('lightBlue', left),
      ...widths.flatMap((cellWidth, column) => {
        const cell = column === flexible ? part : index === 0 ? (cells[column] ?? '') : '';
        return [column > 0 ? gap : '', ...padded(cell, cellWidth, rightAligned.includes(column) ? 'right' : 'left')];
      }),
      inked('lightBlue', right),
    ]);
  return [
    rule(width, narrow ? '───' : '┌─┐', title),
    ...format(headings.map((heading) => [inked('yellow', heading)])),
    ...rows.flatMap(format),
    rule(width, narrow ? '───' : '└─┘'),
  ];
}
