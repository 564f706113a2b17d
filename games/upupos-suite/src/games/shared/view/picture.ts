// Puts a game's board on the table, with all that every board game has around it.
import { DESKTOP, type Layout, type Picture, type Replayable } from '@retro/cabinet/contract';
import { itemAt, type Point, shortened, union } from '@retro/core';
import { cached, drawText, type Frame, font8x8, font8x16, Surface, SVGA_103H } from '@retro/display';
import type { BoardGame } from '../rules/game.ts';
import { backdrop } from './backdrop.ts';
import { drawConsole, drawResult, type Message, type Prompt, type Result } from './console.ts';
import { PALETTE, tone } from './palette.ts';
import { celebration } from './particles.ts';
import { divided, type Needs, type Table, tableFor } from './table.ts';
import { drawToolbar, TOOLBAR, type ToolbarButton } from './toolbar.ts';
import { type Button, type Drawing, type Readout, readoutSurface, spriteIn } from './widgets.ts';

export interface BoardMoment<State, Marks> {
  readonly state: State;
  /** The state before the last move, and the milliseconds since it. `Infinity` once nothing moves. */
  readonly previous: State;
  readonly elapsed: number;
  /** The screen's own: a selection, a hint. A replay has none. */
  readonly marks?: Marks;
  readonly focus?: string;
  /** Whether to mark the cell that has the focus. Not under a finger. */
  readonly showsCursor?: boolean;
  readonly drag?: Point & { readonly id: string };
}

export interface BoardDrawing {
  readonly board: Drawing;
  /** In `Table.panel`. The result takes its place at the end. */
  readonly panel?: Drawing;
  /** A button of the game's own on the result. */
  readonly resultButton?: Omit<Button, 'area'>;
  readonly readouts: readonly Readout[];
}

export interface BoardView<State, Marks> {
  needs(state: State, layout: Layout): Needs;
  /** How many milliseconds the move between two states takes to show. */
  duration(previous: State, state: State): number;
  draw(table: Table, moment: BoardMoment<State, Marks>): BoardDrawing;
}

export interface Surroundings {
  readonly layout: Layout;
  readonly title: string;
  readonly subtitle: string;
  readonly message: Message;
  readonly readouts?: readonly Readout[];
  readonly prompt?: Prompt;
  readonly buttons?: readonly ToolbarButton[];
  readonly result?: Result;
  /** Milliseconds since the confetti was thrown. */
  readonly celebrating?: number;
}

const titleSurface = cached((title: string, subtitle: string, width: number, height: number) => {
  const surface = new Surface(width, height);
  const style = { font: font8x8, colour: tone('yellow', 0.6), shadow: tone('orange', 0.2), scale: 2 };
  drawText(surface, title, 2, 4, style);
  drawText(surface, shortened(subtitle, Math.floor((width - 2) / 8)), 2, 26, {
    font: font8x16,
    colour: tone('slate', 0.9),
  });
  return surface;
}, 2);

export function drawPicture<State, Marks>(
  view: BoardView<State, Marks>,
  moment: BoardMoment<State, Marks>,
  { layout, title, subtitle, message, readouts = [], prompt, buttons = [], result, celebrating }: Surroundings,
): Picture {
  const table = tableFor(layout, view.needs(moment.state, layout));
  const own = view.draw(table, moment);
  const shown = [...own.readouts, ...readouts];
  const places = divided(table.readouts, shown.length);
  const console = result ? undefined : drawConsole(table.console, message, prompt);
  const parts = [
    drawToolbar(table, buttons, moment.focus),
    result ? drawResult(union(table.panel, table.console), result, own.resultButton, moment.focus) : own.panel,
    console,
  ].filter((part) => part !== undefined);
  return {
    mode: SVGA_103H,
    palette: PALETTE,
    background: backdrop(table.size.width, table.size.height),
    sprites: [
      spriteIn(titleSurface(title, subtitle, table.title.width, table.title.height), table.title),
      ...shown.map(({ label, value }, index) => {
        const place = itemAt(places, index);
        return spriteIn(readoutSurface(label, value, place.width, place.height), place);
      }),
      ...parts.flatMap(({ sprites }) => sprites),
      ...own.board.sprites,
      ...(celebrating === undefined ? [] : celebration(table.board, celebrating)),
    ],
    targets: [own.board, ...parts].flatMap(({ targets }) => targets),
    boardLabel: `${title} board`,
    field: console?.field,
  };
}

/** A moment of play for the hub's tile. */
export function drawPoster<Deal, State, Input, Event, Marks>(
  game: BoardGame<Deal, State, Input, Event>,
  view: BoardView<State, Marks>,
  deal: Deal,
  moment: BoardMoment<State, Marks>,
  text: string,
): Frame {
  const heading = { title: game.title, subtitle: game.category(deal) };
  return drawPicture(view, moment, { ...heading, layout: DESKTOP, message: { text, tone: 'plain' }, buttons: TOOLBAR });
}

export function boardReplayable<Deal, State, Input, Event, Marks>(
  game: BoardGame<Deal, State, Input, Event>,
  view: BoardView<State, Marks>,
  inputsPerSecond = 1,
): Replayable<Deal, State> {
  return {
    rules: game.rules,
    inputsPerSecond,
    createView:
      (deal) =>
      ({ previous, state, blend, layout }) => {
        const span = Math.max(1000 / inputsPerSecond, view.duration(previous, state));
        const elapsed = blend >= 1 || previous === state ? Infinity : blend * span;
        const message = { text: game.rules.result(state) ?? 'A replay of a finished game.', tone: 'plain' } as const;
        const around = { layout, title: game.title, subtitle: game.category(deal), message };
        return drawPicture(view, { previous, state, elapsed }, around);
      },
  };
}
