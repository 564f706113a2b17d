import { itemAt, type Point, rect } from '@retro/core';
import { cached, Surface } from '@retro/display';
import { type Hue, shade, tone, WHITE } from '../../shared/view/palette.ts';
import {
  arc,
  disc,
  grown,
  paintShape,
  path,
  placed,
  polygon,
  rim,
  roundedBox,
  type Shape,
  STAR,
  strokes,
} from '../../shared/view/shapes.ts';
import { COLOURS } from '../rules/board.ts';

const HUES: readonly Hue[] = ['red', 'orange', 'yellow', 'green', 'cyan', 'blue', 'purple'];

export function hueOf(colour: string): Hue {
  return itemAt(HUES, COLOURS.indexOf(colour));
}

type Emblem = (centre: Point, radius: number) => Shape;

function outline(points: readonly Point[]): Emblem {
  return (centre, radius) => polygon(placed(points, centre, radius));
}

/** In the order of the colours, so that none is told by its colour alone. */
const EMBLEMS: readonly Emblem[] = [
  outline([...arc(-0.48, -0.32, 0.52, 0.52, 135, 335), ...arc(0.48, -0.32, 0.52, 0.52, 205, 405), ...path(0, 1)]),
  ({ x, y }, radius) =>
    roundedBox(rect(x - 0.78 * radius, y - 0.78 * radius, 1.56 * radius, 1.56 * radius), radius / 6),
  outline(STAR),
  outline(path(0, -1.1, 1.02, 0.7, -1.02, 0.7)),
  (centre, radius) => rim(disc(centre, radius), radius * 0.42),
  outline(path(0, -1.15, 0.88, 0, 0, 1.15, -0.88, 0)),
  (centre, radius) =>
    strokes(
      [placed(path(-0.75, 0, 0.75, 0), centre, radius), placed(path(0, -0.75, 0, 0.75), centre, radius)],
      radius * 0.55,
    ),
];

/** A glossy ball, lit from the top left, with its emblem. */
export const ballSurface: (colour: string, size: number) => Surface = cached((colour: string, size: number) => {
  const surface = new Surface(size, size);
  const hue = hueOf(colour);
  const radius = size / 2;
  const centre = { x: radius, y: radius };
  paintShape(surface, disc(centre, radius), tone(hue, 0.08));
  paintShape(surface, disc(centre, radius - 1), (x, y) => {
    const across = (x + 0.5) / radius - 1;
    const down = (y + 0.5) / radius - 1;
    const height = Math.sqrt(Math.max(0, 1 - across * across - down * down));
    const light = Math.max(0, -0.42 * across - 0.56 * down + 0.71 * height);
    const bounce = 0.22 * Math.max(0, 0.55 * across + 0.8 * down - 0.45);
    return shade(hue, 0.17 + 0.4 * light + bounce + 0.12 * light ** 12, x, y);
  });
  paintShape(surface, strokes([arc(radius, radius, 0.74 * radius, 0.74 * radius, 212, 252)], size / 13), WHITE, 0.8);
  const emblem = itemAt(EMBLEMS, COLOURS.indexOf(colour))(centre, radius * 0.45);
  const dark = hue === 'yellow';
  if (!dark) paintShape(surface, grown(emblem, size / 40), tone(hue, 0.2), 0.7);
  paintShape(surface, emblem, dark ? tone('orange', 0.2) : tone(hue, 1));
  return surface;
}, 400);
