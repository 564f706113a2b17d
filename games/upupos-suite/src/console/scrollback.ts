import { wrapped } from '../system/layout.ts';
import { harmless, type Line, linesOf, type Output, type Room, type Span, spansOf } from '../system/text.ts';

const MAX_ENTRIES = 20_000;

/** A longer line is kept in pieces, so that only what is in view is ever wrapped. */
const PIECES = /.{1,8000}|^$/gsu;

interface Entry {
  readonly output: Output;
  /** The place that asked next after it was printed. */
  place: string | undefined;
  laidOut?: { readonly room: Room; readonly rows: readonly Row[] };
}

export interface Row {
  readonly spans: readonly Span[];
  readonly source: { readonly place: string | undefined };
}

/** What the screen can draw: no control characters, and spaces for tabs. */
export function printable(text: string): string {
  return harmless(text).replaceAll('\t', '    ');
}

function cleaned(line: Line): Line {
  return spansOf(line).map((span) => ({ ...span, text: printable(span.text) }));
}

/** All that has been printed. Rows are laid out from the end backwards, as far as someone looks. */
export class Scrollback {
  private entries: Entry[] = [];
  /** How many entries have come since the screen was cleared. */
  private onPage = 0;

  get length(): number {
    return this.entries.length;
  }

  add(output: Output): void {
    const parts =
      typeof output === 'string'
        ? output
            .split(/\r?\n/)
            .slice(-MAX_ENTRIES)
            .flatMap((line) => line.match(PIECES) ?? [])
        : [output];
    for (const part of parts) this.entries.push({ output: part, place: undefined });
    this.onPage += parts.length;
    if (this.entries.length > 1.1 * MAX_ENTRIES) this.entries = this.entries.slice(-MAX_ENTRIES);
  }

  newPage(): void {
    this.onPage = 0;
  }

  claim(place: string): void {
    for (let index = this.entries.length - 1; index >= 0; index--) {
      const entry = this.entries[index];
      if (!entry || entry.place !== undefined) return;
      entry.place = place;
    }
  }

  /** At least `wanted` rows if there are that many, the newest first, and how many of them are on the page. */
  latestRows(wanted: number, room: Room): { rows: Row[]; onPage: number; entries: number } {
    const rows: Row[] = [];
    let [onPage, entries] = [0, 0];
    for (let entry = this.entries.at(-1); entry && rows.length < wanted; entry = this.entries.at(-1 - entries)) {
      for (const row of this.rowsOf(entry, room).toReversed()) rows.push(row);
      if (++entries <= this.onPage) onPage = rows.length;
    }
    return { rows, onPage, entries };
  }

  private rowsOf(entry: Entry, room: Room): readonly Row[] {
    if (entry.laidOut?.room.columns !== room.columns || entry.laidOut.room.rows !== room.rows) {
      const lines = linesOf(entry.output, room).flatMap((line) => wrapped(cleaned(line), room.columns));
      entry.laidOut = { room, rows: lines.map((line) => ({ spans: spansOf(line), source: entry })) };
    }
    return entry.laidOut.rows;
  }
}
