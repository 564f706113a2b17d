// Where the board and all around it go, on each kind of screen.
import type { Layout } from '@retro/cabinet/contract';
import { clamp, itemAt, type Rect, range, rect, type Size } from '@retro/core';

export interface Needs {
  /** The board's width over its height. */
  readonly aspect: number;
  /** The height of the game's own panel; 0 for none. */
  readonly panelHeight: number;
}

export interface Table {
  readonly kind: Layout['kind'];
  readonly size: Size;
  readonly board: Rect;
  readonly title: Rect;
  readonly readouts: Rect;
  /** The game's own: a keypad, a preview, a list of moves. It takes whatever height is spare. */
  readonly panel: Rect;
  /** What the game says, and the prompt for typed moves. */
  readonly console: Rect;
  readonly buttons: Rect;
}

const GAP = 6;
const HEADER = 44;
const BUTTON = 46;
const TITLE_WIDTH = 184;
const WIDE_BOARD = 1.2;

/** Parts of the given heights, one below the other. */
function stacked<const Heights extends readonly number[]>(
  x: number,
  top: number,
  width: number,
  heights: Heights,
): { [Index in keyof Heights]: Rect } {
  let y = top;
  return heights.map((height) => {
    const part = rect(x, y, width, height);
    if (height > 0) y += height + GAP;
    return part;
  }) as { [Index in keyof Heights]: Rect };
}

/** Equal parts of an area, in reading order. */
export function divided(area: Rect, columns: number, rows = 1, gap = 4): Rect[] {
  const width = Math.floor((area.width + gap) / columns);
  const height = Math.floor((area.height + gap) / rows);
  const left = area.x + ((area.width + gap - width * columns) >> 1);
  return range(columns * rows).map((index) =>
    rect(left + (index % columns) * width, area.y + Math.floor(index / columns) * height, width - gap, height - gap),
  );
}

function sharedHeader({ x, y, width, height }: Rect): Pick<Table, 'title' | 'readouts'> {
  return { title: rect(x, y, TITLE_WIDTH, height), readouts: rect(x + TITLE_WIDTH, y, width - TITLE_WIDTH, height) };
}

/** In steps, so that dragging a window's edge does not redraw the table for every pixel. */
function stepped(length: number): number {
  return 8 * Math.floor(length / 8);
}

/** The board on the left, and all else in a narrow column on the right. */
function columnTable(kind: Table['kind'], size: Size, margin: number, side: number, needs: Needs): Table {
  const inner = size.height - 2 * margin;
  const boardWidth = Math.min(size.width - side - 3 * margin, Math.round(inner * needs.aspect));
  const left = (size.width - boardWidth - margin - side) >> 1;
  const toolbar = 2 * BUTTON + (kind === 'desktop' ? 12 : 0);
  const spare = inner - 2 * HEADER - toolbar - 3 * GAP;
  const panel = needs.panelHeight && Math.max(needs.panelHeight, spare - GAP - 190);
  const heights = [HEADER, HEADER, panel, spare - (panel && panel + GAP), toolbar] as const;
  const [title, readouts, panelArea, console, buttons] = stacked(left + boardWidth + margin, margin, side, heights);
  return {
    kind,
    size,
    board: rect(left, margin, boardWidth, inner),
    title,
    readouts,
    panel: panelArea,
    console,
    buttons,
  };
}

function desktopTable(screenAspect: number, needs: Needs): Table {
  return columnTable('desktop', { width: clamp(stepped(600 * screenAspect), 800, 1200), height: 600 }, 14, 272, needs);
}

function landscapeTable(screenAspect: number, needs: Needs): Table {
  const size = { width: clamp(stepped(400 * screenAspect), 784, 1000), height: 400 };
  if (needs.aspect > WIDE_BOARD) return columnTable('landscape', size, GAP, 248, needs);
  const side = 384;
  const inner = size.height - 2 * GAP;
  const boardWidth = Math.min(size.width - side - 3 * GAP, Math.round(inner * needs.aspect));
  const left = (size.width - boardWidth - GAP - side) >> 1;
  const spare = inner - HEADER - BUTTON - 2 * GAP;
  const panel = needs.panelHeight && Math.max(needs.panelHeight, spare - GAP - 130);
  const heights = [HEADER, panel, spare - (panel && panel + GAP), BUTTON] as const;
  const [header, panelArea, console, buttons] = stacked(left + boardWidth + GAP, GAP, side, heights);
  const board = rect(left, GAP, boardWidth, inner);
  return { kind: 'landscape', size, board, ...sharedHeader(header), panel: panelArea, console, buttons };
}

function portraitTable(screenAspect: number, { aspect, panelHeight }: Needs): Table {
  const [inner, leastConsole] = [396, 92];
  const around = HEADER + leastConsole + BUTTON + (panelHeight && panelHeight + GAP) + 5 * GAP;
  const least = around + Math.min(inner, Math.round(inner / aspect));
  const height = clamp(stepped(400 / screenAspect), least, 900);
  const width = clamp(stepped(height * screenAspect), 400, 640);
  const board = Math.min(height - around, Math.round(inner / aspect));
  const spare = height - around - board;
  const secondRow = spare >= BUTTON + 20 ? BUTTON + 4 : 0;
  const console = Math.min(leastConsole + spare - secondRow, 160);
  const unused = spare - secondRow - (console - leastConsole);
  const heights = [HEADER, board + unused, panelHeight, console, BUTTON + secondRow] as const;
  const parts = stacked((width - inner) / 2 + 4, GAP, inner - 8, heights);
  const { x, y, height: boardHeight } = itemAt(parts, 1);
  return {
    kind: 'portrait',
    size: { width, height },
    board: rect(x - 4, y, inner, boardHeight),
    ...sharedHeader(parts[0]),
    panel: parts[2],
    console: parts[3],
    buttons: parts[4],
  };
}

export function tableFor({ kind, aspect }: Layout, needs: Needs): Table {
  return { desktop: desktopTable, landscape: landscapeTable, portrait: portraitTable }[kind](aspect, needs);
}
