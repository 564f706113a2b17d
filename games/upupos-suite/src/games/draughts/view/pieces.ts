import type { Point } from '@retro/core';
import { cached, Surface } from '@retro/display';
import { type Hue, shade, tone } from '../../shared/view/palette.ts';
import { disc, grown, paintShape, path, placed, polygon, rim, roundedBox, strokes } from '../../shared/view/shapes.ts';
import { BLACK, type Side } from '../../two-player/rules/sides.ts';

const CROWN = path(-4.2, 3, -5.2, -2.6, -2.3, -0.2, 0, -4, 2.3, -0.2, 5.2, -2.6, 4.2, 3);
const JEWELS = path(-5.2, -2.9, 0, -4.3, 5.2, -2.9);

interface Material {
  readonly hue: Hue;
  /** The lightness of the top, of the side and of the outline, and how strongly light falls on it. */
  readonly top: number;
  readonly side: number;
  readonly edge: number;
  readonly gloss: number;
}

const EBONY: Material = { hue: 'grey', top: 0.22, side: 0.08, edge: 0, gloss: 0.2 };
const IVORY: Material = { hue: 'paper', top: 0.78, side: 0.36, edge: 0, gloss: 0.3 };

/** A turned counter, seen from a little above and lit from the top left. `centre` is that of its top. */
function paintCounter(surface: Surface, centre: Point, radius: number, thickness: number, material: Material): void {
  const { hue, top, side, edge, gloss } = material;
  const area = { x: centre.x - radius, y: centre.y - radius, width: 2 * radius, height: 2 * radius + thickness };
  const body = roundedBox(area, radius);
  paintShape(surface, grown(body, 1), tone(hue, edge));
  paintShape(surface, body, (x, y) => shade(hue, side - (gloss * (x - centre.x)) / radius / 2, x, y));
  paintShape(surface, disc(centre, radius), (x, y) => {
    const across = (x + 0.5 - centre.x) / radius;
    const down = (y + 0.5 - centre.y) / radius;
    const out = Math.sqrt(across * across + down * down) || 1;
    // The slope of the profile: a rounded rim, two grooves and a shallow dish.
    const slope = out > 0.84 ? (out - 0.84) * 8 : out > 0.44 ? -0.85 * Math.sin(((out - 0.44) * Math.PI) / 0.1) : -out;
    const facing = -(0.55 * across + 0.83 * down) / out;
    return shade(hue, top + gloss * (slope * facing - 0.2 * (across + down)), x, y);
  });
}

function paintCrown(surface: Surface, centre: Point, scale: number): void {
  const parts = [polygon(placed(CROWN, centre, scale)), ...placed(JEWELS, centre, scale).map((at) => disc(at, scale))];
  for (const part of parts) paintShape(surface, grown(part, 1.4), tone('wood', 0.05));
  for (const part of parts)
    paintShape(surface, part, (x, y) => shade('yellow', 0.55 - (y - centre.y) / scale / 22, x, y));
  paintShape(surface, strokes([placed(path(-3.9, 1.7, 3.9, 1.7), centre, scale)], scale / 2), tone('orange', 0.3));
}

/** For a square of `size`. A king is two counters high, and wears a crown. */
export const pieceSurface: (side: Side, king: boolean, size: number) => Surface = cached(
  (side: Side, king: boolean, size: number) => {
    const surface = new Surface(size, size);
    const material = side === BLACK ? EBONY : IVORY;
    const [radius, thickness] = [size * 0.385, size * 0.075];
    const base = { x: size / 2, y: size / 2 - (king ? 0 : thickness / 2) };
    const top = { x: base.x, y: base.y - thickness };
    paintCounter(surface, base, radius, thickness, material);
    if (king) {
      paintCounter(surface, top, radius, thickness - 1, material);
      paintCrown(surface, top, size / 25);
    }
    return surface;
  },
  12,
);

/** On a square that the chosen piece can go to. */
export const landingDot: (size: number) => Surface = cached((size: number) => {
  const surface = new Surface(size, size);
  const dot = disc({ x: size / 2, y: size / 2 }, size * 0.16);
  paintShape(surface, grown(dot, 1.5), tone('green', 0.15));
  paintShape(surface, dot, (x, y) => shade('green', 1.2 - y / size, x, y));
  return surface;
}, 4);

/** On a piece that the chosen one can take. */
export const preyCross: (size: number) => Surface = cached((size: number) => {
  const surface = new Surface(size, size);
  const arms = [path(-1, -1, 1, 1), path(1, -1, -1, 1)].map((arm) =>
    placed(arm, { x: size / 2, y: size * 0.46 }, size / 8),
  );
  paintShape(surface, strokes(arms, size / 12 + 3), tone('red', 0.1));
  paintShape(surface, strokes(arms, size / 12), tone('red', 0.55));
  return surface;
}, 4);

/** Behind a piece that must capture. */
export const dutyRing: (size: number) => Surface = cached((size: number) => {
  const surface = new Surface(size, size);
  const ring = disc({ x: size / 2, y: size / 2 }, size / 2);
  paintShape(surface, ring, tone('red', 0.25));
  paintShape(surface, rim(grown(ring, -1), size / 7), tone('orange', 0.58));
  return surface;
}, 4);

/** From the middle of one square to that of another, to be centred between them. */
export const arrow: (across: number, down: number, size: number) => Surface = cached(
  (across: number, down: number, size: number) => {
    const surface = new Surface(Math.abs(across) + size, Math.abs(down) + size);
    const length = Math.hypot(across, down);
    const [tip, neck, wing, shaft] = [length / 2, length / 2 - size * 0.38, size * 0.24, size * 0.08];
    const outline = path(
      size * 0.2 - tip,
      shaft,
      neck,
      shaft,
      neck,
      wing,
      tip,
      0,
      neck,
      -wing,
      neck,
      -shaft,
      size * 0.2 - tip,
      -shaft,
    );
    const shape = polygon(
      outline.map(({ x, y }) => ({
        x: surface.width / 2 + (x * across - y * down) / length,
        y: surface.height / 2 + (x * down + y * across) / length,
      })),
    );
    paintShape(surface, grown(shape, 1.5), tone('green', 0.1));
    paintShape(surface, shape, tone('green', 0.6));
    return surface;
  },
  8,
);
