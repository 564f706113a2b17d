import { centreOf, clamp, inset, itemAt, lerp, type Point, type Rect, range, rect } from '@retro/core';
import { cached, drawText, font8x8, outlined, type Sprite, Surface, textSprite } from '@retro/display';
import { cellsWith, withCell } from '../../shared/rules/cells.ts';
import {
  cellCentre,
  cellOf,
  cellRing,
  cellTargets,
  fitGrid,
  framedSurface,
  type Grid,
  labelFrame,
  spriteAt,
} from '../../shared/view/grid.ts';
import { BLACK, shade, tone, WHITE } from '../../shared/view/palette.ts';
import { sparks } from '../../shared/view/particles.ts';
import type { BoardMoment, BoardView } from '../../shared/view/picture.ts';
import { disc, paintShape, roundedBox } from '../../shared/view/shapes.ts';
import { cardSurface, spriteIn } from '../../shared/view/widgets.ts';
import { type Board, CELLS, EMPTY, pathTo, routesFrom, SIDE } from '../rules/board.ts';
import { BALL_NAMES, placeOf } from '../rules/game.ts';
import { type Ball, type Phase, pointsFor, type State } from '../rules/rules.ts';
import { ballSurface, hueOf } from './balls.ts';

export interface Marks {
  readonly selected?: number;
  /** Milliseconds since it was selected. */
  readonly selectedFor?: number;
  /** Where the hint sends the selected ball. */
  readonly hinted?: number;
  readonly best?: number;
}

export const BOUNCE_MILLISECONDS = 1260;
const PHASE_MILLISECONDS = { cleared: 560, spawned: 200 } as const;

function travelTime({ path }: State): number {
  return Math.min(420, 60 + 42 * path.length);
}

/** When each phase of the last move begins, and then when the last has ended. */
export function phaseTimes(state: State): number[] {
  const times = [travelTime(state)];
  for (const { kind } of state.phases) times.push(itemAt(times, times.length - 1) + PHASE_MILLISECONDS[kind]);
  return times;
}

/** Cells in `blocked` are dark: the selected ball cannot get there. */
const tile = cached((cell: number, odd: boolean, blocked: boolean) => {
  const surface = new Surface(cell, cell, tone('slate', 0.15));
  const lightness = blocked ? 0.24 : odd ? 0.47 : 0.52;
  paintShape(surface, roundedBox(inset(surface.bounds, 1), cell / 9), (x, y) =>
    shade('slate', lightness + (y < 3 ? 0.08 : 0.02 - (0.05 * y) / cell), x, y),
  );
  paintShape(surface, disc(centreOf(surface.bounds), cell * 0.1), tone('slate', lightness - 0.14), 0.8);
  return surface;
});

const boardSurface = cached((cell: number, border: number) => {
  const surface = framedSurface(SIDE * cell, SIDE * cell, border, 'slate', 0.4);
  for (const index of range(CELLS))
    surface.draw(
      tile(cell, index % 2 === 1, false),
      border + (index % SIDE) * cell,
      border + Math.floor(index / SIDE) * cell,
    );
  labelFrame(surface, { columns: SIDE, rows: SIDE, cell, border }, tone('slate', 0.85));
  return surface;
}, 2);

const shadow = cached((size: number) => {
  const surface = new Surface(size, size);
  paintShape(surface, disc({ x: size / 2, y: size / 2 }, size / 2), tone('slate', 0.25));
  return surface;
});

const pointsLabel = cached((points: number) =>
  outlined(textSprite(`+${points}`, { font: font8x8, colour: WHITE, shadow: BLACK, scale: 3 }), BLACK),
);

const trailDot = cached((colour: string, size: number) => {
  const surface = new Surface(size, size);
  paintShape(surface, disc({ x: size / 2, y: size / 2 }, size / 2), tone(hueOf(colour), 0.7));
  return surface;
});

/** Sizes go in steps, so that a ball that grows needs few sprites. */
function ballAt(grid: Grid, colour: string, centre: Point, scale = 1, lift = 0): Sprite[] {
  const size = 2 * Math.round((grid.cell * 0.41 * Math.round(scale * 8)) / 8);
  if (size < 6) return [];
  return [
    spriteAt(shadow(size), { x: centre.x + size / 22, y: centre.y + size / 14 }),
    spriteAt(ballSurface(colour, size), { x: centre.x, y: centre.y - lift }),
  ];
}

function restingBalls(grid: Grid, board: Board, except: readonly (number | undefined)[]): Sprite[] {
  return range(CELLS).flatMap((cell) =>
    board[cell] === EMPTY || except.includes(cell) ? [] : ballAt(grid, board.charAt(cell), cellCentre(grid, cell)),
  );
}

const PREVIEW_SCALE = 0.375;

function previews(grid: Grid, board: Board, next: readonly Ball[]): Sprite[] {
  return next.flatMap(({ cell, colour }) =>
    board[cell] === EMPTY ? ballAt(grid, colour, cellCentre(grid, cell), PREVIEW_SCALE) : [],
  );
}

function trail(grid: Grid, colour: string, cells: readonly number[]): Sprite[] {
  return cells.map((cell) => spriteAt(trailDot(colour, 2 * Math.round(grid.cell / 9)), cellCentre(grid, cell)));
}

function travelling(grid: Grid, previous: State, { path }: State, progress: number): Sprite[] {
  const from = itemAt(path, 0);
  const colour = previous.board.charAt(from);
  const along = progress * progress * (3 - 2 * progress) * (path.length - 1);
  const step = Math.min(Math.floor(along), path.length - 2);
  const [start, end] = [cellCentre(grid, itemAt(path, step)), cellCentre(grid, itemAt(path, step + 1))];
  const centre = { x: lerp(start.x, end.x, along - step), y: lerp(start.y, end.y, along - step) };
  return [
    ...previews(grid, previous.board, previous.next),
    ...trail(grid, colour, path.slice(step + 1)),
    ...restingBalls(grid, withCell(previous.board, from, EMPTY), []),
    ...ballAt(grid, colour, centre),
  ];
}

function changing(grid: Grid, { kind, cells, board }: Phase, progress: number): Sprite[] {
  const popping = clamp((progress - 0.2) / 0.8, 0, 1);
  const scale = kind === 'spawned' ? lerp(PREVIEW_SCALE, 1, progress) : progress < 0.2 ? 1.125 : 1 - 2.2 * popping;
  const sprites = [
    ...restingBalls(grid, board, cells),
    ...cells.flatMap((cell) => ballAt(grid, board.charAt(cell), cellCentre(grid, cell), scale)),
  ];
  if (kind === 'spawned') return sprites;
  const middle = cellCentre(grid, itemAt(cells, cells.length >> 1));
  return [
    ...sprites,
    ...cells.flatMap((cell) => sparks(cellCentre(grid, cell), hueOf(board.charAt(cell)), grid.cell * 1.1, popping)),
    spriteAt(pointsLabel(pointsFor(cells.length)), { x: middle.x, y: middle.y - progress * grid.cell * 0.6 }),
  ];
}

function waiting(grid: Grid, { state, marks = {}, focus, showsCursor, drag }: BoardMoment<State, Marks>): Sprite[] {
  const { board, next, diagonal } = state;
  const selected = cellOf(drag?.id) ?? marks.selected;
  if (selected === undefined) return [...previews(grid, board, next), ...restingBalls(grid, board, [])];
  const routes = routesFrom(board, selected, diagonal);
  const colour = board.charAt(selected);
  const pointed = showsCursor && !drag ? cellOf(focus) : undefined;
  const aim = marks.hinted ?? pointed ?? selected;
  const time = Math.min(1, (marks.selectedFor ?? Infinity) / BOUNCE_MILLISECONDS);
  const lift = grid.cell * (0.06 + 0.2 * (1 - time) * Math.abs(Math.sin(4 * Math.PI * time)));
  return [
    ...cellsWith(board, EMPTY)
      .filter((cell) => !routes.has(cell))
      .map((cell) => spriteAt(tile(grid.cell, false, true), cellCentre(grid, cell))),
    ...previews(grid, board, next),
    ...trail(grid, colour, pathTo(routes, aim).slice(1)),
    spriteAt(cellRing(grid.cell, 'grey'), cellCentre(grid, selected)),
    ...(marks.hinted === undefined ? [] : [spriteAt(cellRing(grid.cell, 'green'), cellCentre(grid, marks.hinted))]),
    ...restingBalls(grid, board, [selected]),
    ...(drag ? ballAt(grid, colour, drag, 1.125) : ballAt(grid, colour, cellCentre(grid, selected), 1, lift)),
  ];
}

const nextCard = cached((colours: string, width: number, height: number) => {
  const surface = cardSurface(width, height);
  const tall = height > 90;
  const size = 2 * Math.floor(Math.min(62, height - (tall ? 44 : 12)) / 2);
  const area: Rect = tall ? rect(0, 20, width, height - 20) : rect(56, 0, width - 112, height);
  const style = { font: font8x8, colour: tone('slate', 0.85), align: 'centre' } as const;
  drawText(surface, 'NEXT', tall ? width / 2 : 36, tall ? 12 : height / 2 - 4, style);
  [...colours].forEach((colour, index) => {
    const centre = centreOf(area);
    surface.draw(ballSurface(colour, size), centre.x + (index - 1) * (size + 12) - size / 2, centre.y - size / 2);
  });
  return surface;
}, 4);

export const view: BoardView<State, Marks> = {
  needs: () => ({ aspect: 1, panelHeight: 50 }),
  duration: (_, state) => phaseTimes(state).at(-1) ?? 0,
  draw(table, moment) {
    const { state, previous, elapsed, marks, showsCursor } = moment;
    const grid = fitGrid(table.board, SIDE, SIDE, table.kind === 'desktop' ? 20 : 9);
    const times = phaseTimes(state);
    const index = times.findIndex((time) => elapsed < time) - 1;
    const phase = state.phases[index];
    const balls = phase
      ? changing(grid, phase, (elapsed - itemAt(times, index)) / PHASE_MILLISECONDS[phase.kind])
      : index === -1
        ? travelling(grid, previous, state, elapsed / travelTime(state))
        : waiting(grid, moment);
    const cursor = showsCursor ? cellOf(moment.focus) : undefined;
    const shown = index === -1 ? previous : state;
    const coming = shown.next.map(({ colour }) => colour).join('');
    return {
      board: {
        sprites: [
          spriteIn(boardSurface(grid.cell, grid.border), inset(grid, -grid.border)),
          ...(cursor === undefined ? [] : [spriteAt(cellRing(grid.cell, 'yellow'), cellCentre(grid, cursor))]),
          ...balls,
        ],
        targets: cellTargets(grid, (cell) => {
          const next = state.next.find((ball) => ball.cell === cell);
          const content =
            BALL_NAMES[state.board.charAt(cell)] ?? (next ? `empty, ${BALL_NAMES[next.colour]} next` : 'empty');
          return {
            label: `${placeOf(cell)}: ${content}`,
            selected: cell === marks?.selected,
            draggable: state.board[cell] !== EMPTY,
          };
        }),
      },
      panel: { sprites: [spriteIn(nextCard(coming, table.panel.width, table.panel.height), table.panel)], targets: [] },
      readouts: [
        { label: 'Score', value: String(shown.score) },
        ...(marks?.best === undefined ? [] : [{ label: 'Best', value: String(marks.best) }]),
      ],
    };
  },
};
