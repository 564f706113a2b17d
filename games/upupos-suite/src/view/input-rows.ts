import { cellsOf, charactersOf } from '@retro/display';
import { printable } from '../console/scrollback.ts';
import { type Line, type Span, spansOf } from '../system/text.ts';

/** Of a longer line, only this much on each side of the caret is shown. */
const REACH = 400;

export interface Typing {
  readonly text: string;
  readonly caret: number;
  readonly selection: { readonly start: number; readonly end: number };
}

/** The prompt and what is being typed, a character to a span, broken at the edge of the screen. */
export function inputRows(prompt: Line, { text, caret, selection }: Typing, columns: number): Span[][] {
  const cells = spansOf(prompt).flatMap((span) =>
    charactersOf(span.text).map((character): Span => ({ ...span, text: character })),
  );
  let index = Math.max(0, caret - REACH);
  for (const character of charactersOf(`${text.slice(index, caret + REACH)} `)) {
    const selected = index >= selection.start && index < selection.end;
    const atCaret = selection.start === selection.end && index <= caret && caret < index + character.length;
    const style = atCaret
      ? ({ ink: 'black', paper: 'yellow' } as const)
      : ({ ink: 'white', paper: selected ? 'lightBlue' : undefined } as const);
    cells.push({ ...style, text: character === '\t' ? ' ' : printable(character) });
    index += character.length;
  }
  const rows: Span[][] = [];
  let used = columns;
  for (const cell of cells) {
    if (used + cellsOf(cell.text) > columns) {
      rows.push([]);
      used = 0;
    }
    rows.at(-1)?.push(cell);
    used += cellsOf(cell.text);
  }
  return rows;
}
