import { inset, range, rect } from '@retro/core';
import { cached, drawText, font8x8, Surface } from '@retro/display';
import { framedSurface } from '../../shared/view/grid.ts';
import { type Hue, shade, tone } from '../../shared/view/palette.ts';
import { disc, grown, paintShape, path, placed, rim, strokes } from '../../shared/view/shapes.ts';
import { BLACK, type Side } from '../../two-player/rules/sides.ts';
import { paintPlank } from '../../two-player/view/wood.ts';
import { SIZE } from '../rules/rules.ts';

const WOOD = 0.76;
const STAR_POINTS = path(3, 3, 11, 3, 7, 7, 3, 11, 11, 11);
/** Room around a stone for its shadow. */
const MARGIN = 4;

export const boardSurface: (cell: number, border: number) => Surface = cached((cell: number, border: number) => {
  const span = SIZE * cell;
  const surface = framedSurface(span, span, border, 'wood', 0.55);
  paintPlank(surface, inset(surface.bounds, 4), { hue: 'wood', lightness: WOOD, grain: 'down', cut: 0 });
  const [first, length, ink] = [border + (cell >> 1), span - cell + 1, tone('wood', 0.25)];
  for (const line of range(SIZE)) {
    const [at, edge] = [first + line * cell, line === 0 || line === SIZE - 1 ? 1 : 0];
    const start = at - (line === 0 ? 1 : 0);
    surface.fill(ink, rect(start, first - edge, 1 + edge, length + 2 * edge));
    surface.fill(ink, rect(first, start, length, 1 + edge));
  }
  for (const star of placed(STAR_POINTS, { x: first + 0.5, y: first + 0.5 }, cell))
    paintShape(surface, disc(star, cell / 10), ink);
  for (const line of range(SIZE)) {
    const [at, margin, style] = [
      first + line * cell,
      first / 2,
      { font: font8x8, colour: ink, align: 'centre' } as const,
    ];
    drawText(surface, String(line + 1), at + 1, margin - 6, style);
    drawText(surface, String(line + 1), margin, at - 3, style);
  }
  return surface;
}, 2);

function stoneInk(side: Side, centre: number, radius: number): (x: number, y: number) => number {
  return (x, y) => {
    const [across, down] = [(x + 0.5 - centre) / radius, (y + 0.5 - centre) / radius];
    const lit = Math.max(0, 1 - Math.hypot(across + 0.36, down + 0.42) / 1.45);
    // The board throws a little light back on to the far edge.
    const glow = Math.max(0, across * 0.6 + down * 0.8 - 0.6);
    return side === BLACK
      ? shade('grey', 0.03 + 0.24 * lit * lit + 0.42 * lit ** 9 + 0.3 * glow, x, y)
      : shade('grey', 0.64 + 0.46 * lit ** 0.8 + 0.2 * glow, x, y);
  };
}

/** A polished stone, `size` across. On the board it casts a shadow. */
export const stoneSurface: (side: Side, size: number, onBoard: boolean) => Surface = cached(
  (side: Side, size: number, onBoard: boolean) => {
    const surface = new Surface(size + 2 * MARGIN, size + 2 * MARGIN);
    const [centre, radius] = [surface.width / 2, size / 2 - 0.8];
    const stone = disc({ x: centre, y: centre }, radius);
    if (onBoard) {
      const shadow = disc({ x: centre + size / 22, y: centre + size / 14 }, radius);
      paintShape(surface, grown(stone, 0.8), tone('wood', WOOD - 0.1));
      for (const [margin, lightness] of [
        [1, 0.66],
        [0, 0.54],
        [-1, 0.42],
      ] as const) {
        paintShape(surface, grown(shadow, margin), tone('wood', lightness));
      }
    } else paintShape(surface, grown(stone, 1), tone('slate', 0.75));
    paintShape(surface, stone, stoneInk(side, centre, radius));
    return surface;
  },
  40,
);

/** Where a stone would go. */
export const ghostSurface: (side: Side, size: number) => Surface = cached((side: Side, size: number) => {
  const surface = new Surface(size, size);
  const stone = disc({ x: size / 2, y: size / 2 }, size / 2 - 1);
  paintShape(surface, stone, tone('wood', side === BLACK ? 0.3 : 0.97));
  return surface;
}, 4);

/** On the last stone. */
export const lastMark: (size: number) => Surface = cached((size: number) => {
  const surface = new Surface(size, size);
  const dot = disc({ x: size / 2, y: size / 2 }, size * 0.14);
  paintShape(surface, grown(dot, 1), tone('red', 0.3));
  paintShape(surface, dot, tone('red', 0.55));
  return surface;
}, 4);

export const halo: (size: number, hue: Hue) => Surface = cached((size: number, hue: Hue) => {
  const surface = new Surface(size + 6, size + 6);
  const ring = disc({ x: size / 2 + 3, y: size / 2 + 3 }, size / 2 + 3);
  paintShape(surface, rim(ring, 5), tone(hue, 0.15));
  paintShape(surface, rim(grown(ring, -1), 3), tone(hue, 0.58));
  return surface;
}, 8);

/** Joins the middles of two neighbouring stones, and is centred between them. */
export const link: (across: number, down: number) => Surface = cached((across: number, down: number) => {
  const surface = new Surface(Math.abs(across) + 8, Math.abs(down) + 8);
  const ends = placed(path(-across, -down, across, down), { x: surface.width / 2, y: surface.height / 2 }, 0.5);
  paintShape(surface, strokes([ends], 4), tone('red', 0.5));
  return surface;
}, 8);

/** Runs through the point that a finger aims at, so that it can be seen from beside the finger. */
export const sightLine: (width: number, height: number) => Surface = cached(
  (width: number, height: number) => new Surface(width, height, tone('blue', 0.45)),
  4,
);
