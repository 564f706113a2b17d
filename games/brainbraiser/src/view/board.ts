import { inset, itemAt, type Point, type Rect, rect, type Size } from '@retro/core';
import { cached, paintSprite, type Sprite, Surface, TRANSPARENT } from '@retro/display';
import { CELL_COUNT, COLUMNS, columnOf, otherPlayer, type Player, ROWS, rowOf } from '../rules/board.ts';
import type { State } from '../rules/rules.ts';
import { at, drawPanel } from './chrome.ts';
import { BLACK, PLAYER_COLOURS } from './colours.ts';
import { CELL, faceOf, type Light, turningTile } from './tiles.ts';

const MARGIN: Point = { x: 6, y: 4 };
export const BOARD: Size = { width: COLUMNS * CELL.width + 10, height: ROWS * CELL.height + 7 };

const TURN_MILLISECONDS = 240;
/** How long a wave of turning tiles takes from one cell to the next. */
const WAVE_MILLISECONDS = 36;

/** A state, and how long ago it followed the one before. With none before, the board is being dealt. */
export interface Moment {
  readonly state: State;
  readonly previous: State | undefined;
  readonly age: number;
}

export function cellArea(board: Point, cell: number): Rect {
  const { width, height } = CELL;
  return rect(board.x + MARGIN.x + columnOf(cell) * width, board.y + MARGIN.y + rowOf(cell) * height, width, height);
}

/** A frame round a run of cells: solid for the mover's line, dashed for the one that comes next. */
const railSprite = cached((player: Player, cells: number, solid: boolean): Surface => {
  const width = (player === 0 ? cells : 1) * CELL.width + 2 + (solid ? 4 : 0);
  const height = (player === 0 ? 1 : cells) * CELL.height + 1 + (solid ? 2 : 0);
  const { bright, dark } = itemAt(PLAYER_COLOURS, player);
  return paintSprite({ width, height }, (x, y) => {
    const depth = Math.min(Math.min(x, width - 1 - x) >> 1, y, height - 1 - y);
    if (solid) return [bright, dark][depth] ?? TRANSPARENT;
    return depth === 0 && ((x >> 1) + y) % 6 < 3 ? bright : TRANSPARENT;
  });
});

export function railAt(firstCell: Point, player: Player, cells: number, solid: boolean): Sprite {
  const out = solid ? 2 : 1;
  return { surface: railSprite(player, cells, solid), x: firstCell.x - 2 * out, y: firstCell.y - out };
}

function lightOf({ player, over }: State, cursor: number, offers: boolean, cell: number): Light {
  const inLine = [rowOf(cell) === rowOf(cursor), columnOf(cell) === columnOf(cursor)];
  if (over) return 'idle';
  if (inLine[player]) return 'live';
  return offers && inLine[otherPlayer(player)] ? 'next' : 'idle';
}

/** Draws only the cells that have changed. */
export function createBoardView(place: Point): (moment: Moment, cursor: number) => Sprite[] {
  const surface = new Surface(BOARD.width, BOARD.height);
  const shown: Surface[] = [];
  drawPanel(surface);
  surface.fill(BLACK, inset(surface.bounds, 4, 3));

  return ({ state, previous, age }, cursor) => {
    const { player } = state;
    const offers = state.cells[cursor] !== null;
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      const face = faceOf(state, cell);
      const before = previous && faceOf(previous, cell);
      const distance = Math.hypot(rowOf(cell) - rowOf(state.cursor), columnOf(cell) - columnOf(state.cursor));
      const progress = before === face ? 1 : (age - distance * WAVE_MILLISECONDS) / TURN_MILLISECONDS;
      const tile = turningTile(before, face, lightOf(state, cursor, offers, cell), progress);
      if (shown[cell] === tile) continue;
      shown[cell] = tile;
      const area = cellArea({ x: 0, y: 0 }, cell);
      surface.fill(BLACK, area);
      surface.draw(tile, area.x, area.y);
    }
    const rail = (mover: Player, solid: boolean): Sprite =>
      mover === 0
        ? railAt(cellArea(place, cursor - columnOf(cursor)), mover, COLUMNS, solid)
        : railAt(cellArea(place, columnOf(cursor)), mover, ROWS, solid);
    return [at(surface, place), ...(offers ? [rail(otherPlayer(player), false)] : []), rail(player, true)];
  };
}
