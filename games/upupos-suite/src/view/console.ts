import type { Layout, Picture, Target } from '@retro/cabinet/contract';
import { clamp, inset, type Rect, rect, shortened } from '@retro/core';
import { CELL_HEIGHT, cellsToPixels, type Sprite, textCells, VGA_TEXT } from '@retro/display';
import type { Row, Scrollback } from '../console/scrollback.ts';
import type { Prompt } from '../console/terminal.ts';
import { MAX_LINE_LENGTH } from '../system/terminal.ts';
import { isClickable, plainText, type Room, type Span } from '../system/text.ts';
import { backdrop, buttonSprite, SCROLL_THUMB } from './chrome.ts';
import { barHeight, type Geometry, geometryOf, placeButtons, textArea, withKeypad } from './geometry.ts';
import { inputRows, type Typing } from './input-rows.ts';
import { CONSOLE_PALETTE } from './palette.ts';
import { blankGrid, writeSpan } from './text-grid.ts';

export const PROMPT_TARGET = 'prompt';

const MAX_BUTTON_LABEL = 20;

export interface ConsoleState {
  readonly scrollback: Scrollback;
  readonly prompt: Prompt;
  readonly waiting: boolean;
  readonly typing: Typing;
  /** While there are any, they take the place of the prompt's own buttons. */
  readonly suggestions: readonly Span[];
  /** In rows from the end. */
  readonly scrolled: number;
  readonly focus: string | undefined;
  readonly date: string;
}

export interface ConsolePicture extends Picture {
  readonly room: Room;
  /** What each target does, by its id. */
  readonly links: ReadonlyMap<string, Span>;
  /** `scrolled`, as far as there is text to go to. */
  readonly scrolled: number;
}

function hasLink(row: Row | undefined): boolean {
  return row?.spans.some(isClickable) === true;
}

/** The rows in view, from the top. */
function visibleRows(
  state: ConsoleState,
  input: readonly Row[],
  room: Room,
  { roomy }: Geometry,
): { rows: Row[]; scrolled: number; depth: number } {
  const { scrollback } = state;
  const latest = scrollback.latestRows(state.scrolled + 2 * room.rows, room);
  const spaced = (rows: readonly Row[]): Row[] =>
    rows.flatMap((row, index) =>
      roomy && hasLink(row) && hasLink(rows[index + 1]) ? [row, { ...row, spans: [] }] : [row],
    );
  const page = [...input.toReversed(), ...spaced(latest.rows.slice(0, latest.onPage))];
  const blanks = Array.from(
    { length: Math.max(0, room.rows - page.length) },
    (): Row => ({ spans: [], source: state.prompt }),
  );
  const all = [...blanks, ...page, ...spaced(latest.rows.slice(latest.onPage))];
  const scrolled = clamp(state.scrolled, 0, all.length - room.rows);
  const rowsInAll = (all.length * scrollback.length) / Math.max(1, latest.entries);
  return {
    rows: all.slice(scrolled, scrolled + room.rows).reverse(),
    scrolled,
    depth: scrolled / Math.max(1, rowsInAll - room.rows),
  };
}

export function drawConsole(state: ConsoleState, layout: Layout): ConsolePicture {
  const { prompt, focus, suggestions } = state;
  const geometry = withKeypad(geometryOf(layout), prompt.choicesInARow);
  const labelsOf = (spans: readonly Span[]): string[] => spans.map(({ text }) => shortened(text, MAX_BUTTON_LABEL));
  const buttonRows = Math.max(
    placeButtons(labelsOf(prompt.choices ?? []), geometry).rows,
    placeButtons(labelsOf(suggestions), geometry, geometry.roomy ? 3 : 1).rows,
  );
  const area = textArea(geometry, buttonRows);
  const room = { columns: area.columns, rows: area.rows };
  const pixels = (cells: Rect): Rect => {
    const { x, y, width, height } = cellsToPixels(cells);
    return rect(area.x + x, area.y + y, width, height);
  };

  const links = new Map<string, Span>();
  const targets: Target[] = [];
  const offer = (name: string, span: Span, where: Rect): string => {
    let id = name;
    for (let copy = 2; links.has(id); copy++) id = `${name}#${copy}`;
    links.set(id, span);
    const command = span.reply && !span.reply.includes(span.text.trim()) ? `: ${span.reply}` : '';
    targets.push({ id, label: shortened(span.text.trim() + command, 80), area: where });
    return id;
  };

  const typed = inputRows(state.waiting ? prompt.line : '', state.typing, room.columns).slice(1 - room.rows);
  const input = typed.map((spans): Row => ({ spans, source: prompt }));
  const { rows, scrolled, depth } = visibleRows(state, input, room, geometry);
  const grid = blankGrid(room.columns, room.rows);
  rows.forEach(({ spans, source }, row) => {
    let column = 0;
    for (const span of spans) {
      let look = span;
      if (isClickable(span) && source.place === prompt.place) {
        const where = pixels(rect(column, row, textCells(span.text), 1));
        const id = offer(
          `link:${shortened(span.reply ?? span.draft ?? '', 80)}`,
          span,
          geometry.roomy ? inset(where, -4, -CELL_HEIGHT / 2) : where,
        );
        if (id === focus) look = { ...span, ink: 'black', paper: 'lightCyan' };
      } else if (isClickable(span) && span.ink === 'lightCyan') look = { ...span, ink: 'white' };
      column = writeSpan(grid, column, row, look);
    }
  });

  const sprites: Sprite[] = [{ surface: grid.render(), x: area.x, y: area.y }];
  const buttons = suggestions.length > 0 ? suggestions : (prompt.choices ?? []);
  const labels = labelsOf(buttons);
  placeButtons(labels, geometry, buttonRows).areas.forEach((where, index) => {
    const [span, label] = [buttons[index] as Span, labels[index] as string];
    const focused = offer(`button:${label}`, span, where) === focus;
    sprites.push({ surface: buttonSprite(label, where.width, where.height, focused), x: where.x, y: where.y });
  });
  if (scrolled > 0) {
    const travel = room.rows * CELL_HEIGHT - SCROLL_THUMB.height;
    sprites.push({
      surface: SCROLL_THUMB,
      x: geometry.width - 4,
      y: area.y + Math.round(travel * (1 - Math.min(1, depth))),
    });
  }

  // The field reaches down to the buttons, so that a tap anywhere under the text raises a phone's keyboard.
  const inputRow = rows.indexOf(input[0] as Row);
  const inputArea = inputRow < 0 ? rect(0, room.rows, room.columns, 0) : rect(0, inputRow, room.columns, input.length);
  const fieldArea = pixels({ ...inputArea, height: prompt.anyKey ? 0 : room.rows - inputArea.y });
  const label = plainText(prompt.line).trim() || 'Command';
  const background = backdrop(
    geometry.width,
    geometry.height,
    geometry.titleHeight,
    barHeight(geometry, buttonRows),
    prompt.place,
    state.date,
  );
  const promptTarget = {
    id: PROMPT_TARGET,
    label: 'Enter',
    area: prompt.anyKey ? pixels(grid.bounds) : pixels({ ...inputArea, height: 1 }),
  };
  return {
    mode: VGA_TEXT,
    palette: CONSOLE_PALETTE,
    background,
    sprites,
    targets: [promptTarget, ...targets],
    // One past the limit, so that a longer paste is refused rather than cut.
    field: { label, area: { ...fieldArea, height: Math.max(1, fieldArea.height) }, maxLength: MAX_LINE_LENGTH + 1 },
    room,
    links,
    scrolled,
  };
}
