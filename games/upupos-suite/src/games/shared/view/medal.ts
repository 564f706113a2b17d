import type { Point } from '@retro/core';
import type { Surface } from '@retro/display';
import type { Outcome } from '../rules/game.ts';
import { paintIcon } from './figures.ts';
import { type Hue, shade, tone } from './palette.ts';
import { disc, paintShape, path, placed, polygon, rim, STAR } from './shapes.ts';

const HUES: Readonly<Record<Outcome['kind'], Hue>> = { won: 'yellow', over: 'yellow', drawn: 'cyan', lost: 'red' };

/** A medal with a star, or a cross for a loss. Its ribbons reach 1.6 radii below the centre. */
export function paintMedal(surface: Surface, kind: Outcome['kind'], centre: Point, radius: number): void {
  const hue = HUES[kind];
  const lit = (lightness: number) => (x: number, y: number) =>
    shade(hue, lightness - (0.1 * (x - centre.x + y - centre.y)) / radius, x, y);
  for (const side of kind === 'lost' ? [] : [-1, 1]) {
    const ribbon = path(0.6 * side, 0.3, 0.95 * side, 1.35, 0.58 * side, 1.28, 0.35 * side, 1.6, 0, 0.6);
    paintShape(surface, polygon(placed(ribbon, centre, radius)), tone('blue', 0.45 - 0.05 * side));
  }
  paintShape(surface, disc(centre, radius), lit(0.5));
  paintShape(surface, rim(disc(centre, 0.82 * radius), radius / 16), tone(hue, 0.3));
  if (kind === 'lost') paintIcon(surface, 'cross', centre, 0.85 * radius, tone(hue, 1));
  else paintShape(surface, polygon(placed(STAR, centre, 0.52 * radius)), lit(0.92));
}
