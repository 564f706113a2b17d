import { itemAt, type Point } from '@retro/core';
import type { Sprite } from '@retro/display';
import { cellCentre, cellOf, cellTargets, fitGrid, type Grid, spriteAt } from '../../shared/view/grid.ts';
import { sparks } from '../../shared/view/particles.ts';
import type { BoardMoment, BoardView } from '../../shared/view/picture.ts';
import { levelAt } from '../../two-player/rules/seats.ts';
import { type Side, sideName } from '../../two-player/rules/sides.ts';
import { BADGE_SIZE, drawPlayers } from '../../two-player/view/players.ts';
import { drawScoreSheet, tableNeeds } from '../../two-player/view/score-sheet.ts';
import { isOver, nameOf, ownersOf, SIZE, type State, sideOfMove, turnIn, winnerOf } from '../rules/rules.ts';
import { boardSurface, ghostSurface, halo, lastMark, link, sightLine, stoneSurface } from './stones.ts';

export interface Marks {
  /** The point that a first tap has chosen. */
  readonly aimed?: number;
  readonly hinted?: number;
}

export const DROP_MILLISECONDS = 130;
/** A winning row lights up a stone at a time. */
export const LIGHT_MILLISECONDS = 110;
const SPARK_MILLISECONDS = 450;

type Moment = BoardMoment<State, Marks>;

/** The lines are one pixel wide, just past the middle of a cell. */
function centreOf(grid: Grid, point: number): Point {
  const { x, y } = cellCentre(grid, point);
  return { x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5 };
}

/** Odd, so that a stone is centred on its lines. */
function stoneSize({ cell }: Grid): number {
  return (cell - 1) | 1;
}

function drawStones(grid: Grid, { state, elapsed }: Moment): Sprite[] {
  const { stones, fives } = state;
  const size = stoneSize(grid);
  const height = Math.max(0, 1 - elapsed / DROP_MILLISECONDS) ** 2;
  const sprites = stones
    .map((point, index) => ({ point, side: sideOfMove(index), lift: index === stones.length - 1 ? height : 0 }))
    // Shadows fall down and to the right, under the stones that follow in reading order.
    .sort((first, second) => first.lift - second.lift || first.point - second.point)
    .map(({ point, side, lift }) => {
      const { x, y } = centreOf(grid, point);
      return spriteAt(stoneSurface(side, size + 2 * Math.round(lift * 5), true), { x, y: y - (lift * size) / 3 });
    });
  const last = stones.at(-1);
  const marked = last !== undefined && height === 0 && fives.length === 0;
  return marked ? [...sprites, spriteAt(lastMark(size), centreOf(grid, last))] : sprites;
}

function drawFives(grid: Grid, { state, elapsed }: Moment): Sprite[] {
  return state.fives.flatMap((row) =>
    row.flatMap((point, index) => {
      const since = elapsed - DROP_MILLISECONDS - index * LIGHT_MILLISECONDS;
      if (since < 0) return [];
      const [from, to] = [centreOf(grid, itemAt(row, Math.max(0, index - 1))), centreOf(grid, point)];
      return [
        spriteAt(halo(stoneSize(grid) - 2, 'yellow'), to),
        spriteAt(link(to.x - from.x, to.y - from.y), { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }),
        ...sparks(to, 'yellow', 1.6 * grid.cell, since / SPARK_MILLISECONDS),
      ];
    }),
  );
}

function drawSights(grid: Grid, aimed: number | undefined): Sprite[] {
  if (aimed === undefined) return [];
  const { x, y } = centreOf(grid, aimed);
  return [
    { surface: sightLine(grid.width, 3), x: grid.x, y: y - 1.5 },
    { surface: sightLine(3, grid.height), x: x - 1.5, y: grid.y },
  ];
}

function drawPointers(grid: Grid, { state, marks, focus, showsCursor }: Moment): Sprite[] {
  if (!marks) return [];
  const size = stoneSize(grid);
  const cursor = marks.aimed ?? (showsCursor ? cellOf(focus) : undefined);
  const hint = marks.hinted === undefined ? [] : [spriteAt(halo(size + 6, 'green'), centreOf(grid, marks.hinted))];
  if (cursor === undefined) return hint;
  const playable = !isOver(state) && !levelAt(state.deal, turnIn(state)) && !state.stones.includes(cursor);
  const surfaces = [...(playable ? [ghostSurface(turnIn(state), size)] : []), halo(size - 2, 'blue')];
  return [...surfaces.map((surface) => spriteAt(surface, centreOf(grid, cursor))), ...hint];
}

function statusOf(state: State, side: Side): string {
  if (isOver(state)) return side === winnerOf(state) ? 'winner' : '';
  if (side !== turnIn(state)) return '';
  return levelAt(state.deal, side) ? 'thinking' : 'to move';
}

export const view: BoardView<State, Marks> = {
  needs: tableNeeds,
  duration: (_previous, { fives }) =>
    DROP_MILLISECONDS + Math.max(0, ...fives.map((row) => row.length * LIGHT_MILLISECONDS + SPARK_MILLISECONDS)),
  draw(table, moment) {
    const { state, marks, focus } = moment;
    const grid = fitGrid(table.board, SIZE, SIZE, table.kind === 'desktop' ? 16 : 10);
    const owners = ownersOf(state.stones);
    const players = drawPlayers(table, state.deal, isOver(state) ? winnerOf(state) : turnIn(state), (side) => ({
      badge: stoneSurface(side, BADGE_SIZE - 2, false),
      status: statusOf(state, side),
    }));
    const sprites = [
      ...players,
      { surface: boardSurface(grid.cell, grid.border), x: grid.x - grid.border, y: grid.y - grid.border },
      ...drawSights(grid, marks?.aimed),
      ...drawStones(grid, moment),
      ...drawFives(grid, moment),
      ...drawPointers(grid, moment),
    ];
    const targets = cellTargets(grid, (point) => {
      const owner = owners[point];
      return { label: `${nameOf(point)}, ${owner === undefined ? 'empty' : sideName(owner).toLowerCase()}` };
    });
    const place =
      marks?.aimed === undefined ? undefined : ({ id: 'place', label: 'Place', icon: 'tick', hue: 'yellow' } as const);
    return {
      board: { sprites, targets },
      panel: drawScoreSheet(table.panel, state.stones.map(nameOf), place, focus),
      readouts: [],
    };
  },
};
