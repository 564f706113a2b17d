// Smooth shapes on an indexed surface. A shape is its signed distance, so one painter softens every edge.
import { centreOf, clamp, inset, intersection, itemAt, type Point, type Rect, range, rect } from '@retro/core';
import { type Surface, TRANSPARENT } from '@retro/display';
import { blend } from './palette.ts';

export interface Shape {
  readonly bounds: Rect;
  /** In pixels from the edge; negative inside. */
  distance(x: number, y: number): number;
}

export type Ink = number | ((x: number, y: number) => number);

// Rows and runs have functions of their own, which engines optimise sooner: most shapes are drawn once, at the start.

function paintRun(surface: Surface, y: number, from: number, to: number, ink: Ink, cover: number): void {
  const { pixels } = surface;
  const row = surface.width * y;
  if (cover === 1 && typeof ink === 'number' && ink !== TRANSPARENT) {
    pixels.fill(ink, row + from, row + to);
    return;
  }
  for (let x = from; x < to; x++) {
    const colour = typeof ink === 'number' ? ink : ink(x, y);
    const under = pixels[row + x] as number;
    if (colour === TRANSPARENT || (under === TRANSPARENT && cover < 0.5)) continue;
    pixels[row + x] = cover === 1 || under === TRANSPARENT ? colour : blend(under, colour, cover);
  }
}

function paintRow(
  surface: Surface,
  y: number,
  left: number,
  right: number,
  shape: Shape,
  ink: Ink,
  opacity: number,
): void {
  for (let x = left; x < right; ) {
    const distance = shape.distance(x + 0.5, y + 0.5);
    // No edge is nearer than the distance says, so the pixels up to there need no asking.
    const end = Math.min(right, x + Math.max(1, Math.floor(Math.abs(distance) - 0.5)));
    if (distance < 0.5) paintRun(surface, y, x, end, ink, Math.min(1, 0.5 - distance) * opacity);
    x = end;
  }
}

/** Edges blend with what is under them. Over transparent pixels they are hard. */
export function paintShape(surface: Surface, shape: Shape, ink: Ink, opacity = 1): void {
  const area = intersection(inset(shape.bounds, -2), surface.bounds);
  if (!area) return;
  const [left, top] = [Math.floor(area.x), Math.floor(area.y)];
  const [right, bottom] = [Math.ceil(area.x + area.width), Math.ceil(area.y + area.height)];
  for (let y = top; y < bottom; y++) paintRow(surface, y, left, right, shape, ink, opacity);
  surface.markDirty(rect(left, top, right - left, bottom - top));
}

function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function roundedBox(area: Rect, radius: number): Shape {
  const centre = centreOf(area);
  return {
    bounds: area,
    distance(x, y) {
      const across = Math.abs(x - centre.x) - area.width / 2 + radius;
      const down = Math.abs(y - centre.y) - area.height / 2 + radius;
      return (across > 0 && down > 0 ? length(across, down) : Math.max(across, down)) - radius;
    },
  };
}

export function disc({ x, y }: Point, radius: number): Shape {
  return roundedBox(rect(x - radius, y - radius, 2 * radius, 2 * radius), radius);
}

/** A negative margin shrinks it. */
export function grown(shape: Shape, margin: number): Shape {
  return { bounds: inset(shape.bounds, -margin), distance: (x, y) => shape.distance(x, y) - margin };
}

/** A band just inside a shape's edge. */
export function rim(shape: Shape, width: number): Shape {
  return { bounds: shape.bounds, distance: (x, y) => Math.abs(shape.distance(x, y) + width / 2) - width / 2 };
}

function boundsOf(points: readonly Point[]): Rect {
  const [across, down] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...across), Math.min(...down)];
  return rect(left, top, Math.max(...across) - left, Math.max(...down) - top);
}

type Segment = Readonly<Record<'left' | 'top' | 'across' | 'down' | 'square', number>>;

/** Lines through each list of points, with round ends. */
export function strokes(paths: readonly (readonly Point[])[], width: number): Shape {
  const segments = paths.flatMap((path) =>
    path.slice(1).map((to, index) => {
      const from = itemAt(path, index);
      const [across, down] = [to.x - from.x, to.y - from.y];
      return { left: from.x, top: from.y, across, down, square: across * across + down * down || 1 };
    }),
  );
  return {
    bounds: inset(boundsOf(paths.flat()), -width / 2),
    distance(x, y) {
      let nearest = Infinity;
      for (let index = 0; index < segments.length; index++) {
        const { left, top, across, down, square } = segments[index] as Segment;
        const along = clamp(((x - left) * across + (y - top) * down) / square, 0, 1);
        const offX = x - left - along * across;
        const offY = y - top - along * down;
        const off = offX * offX + offY * offY;
        if (off < nearest) nearest = off;
      }
      return Math.sqrt(nearest) - width / 2;
    },
  };
}

export function polygon(corners: readonly Point[]): Shape {
  const edge = strokes([[...corners, itemAt(corners, 0)]], 0);
  return {
    bounds: edge.bounds,
    distance(x, y) {
      let sign = 1;
      for (let index = 0; index < corners.length; index++) {
        const from = corners[index] as Point;
        const to = corners[(index + 1) % corners.length] as Point;
        if (from.y > y !== to.y > y && x < from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y)) sign = -sign;
      }
      return sign * edge.distance(x, y);
    },
  };
}

/** Points along an ellipse, in degrees clockwise from the right. */
export function arc(x: number, y: number, radiusX: number, radiusY: number, from: number, to: number): Point[] {
  const steps = Math.ceil(Math.abs(to - from) / 22);
  return range(steps + 1).map((step) => {
    const angle = ((from + ((to - from) * step) / steps) * Math.PI) / 180;
    return { x: x + radiusX * Math.cos(angle), y: y + radiusY * Math.sin(angle) };
  });
}

/** Points from x, y, x, y… */
export function path(...numbers: number[]): Point[] {
  return range(numbers.length / 2).map((index) => ({
    x: itemAt(numbers, 2 * index),
    y: itemAt(numbers, 2 * index + 1),
  }));
}

/** Points drawn about 0, 0, scaled and moved to a centre. */
export function placed(points: readonly Point[], centre: Point, scale: number): Point[] {
  return points.map(({ x, y }) => ({ x: centre.x + x * scale, y: centre.y + y * scale }));
}

/** Five points, about 0, 0. */
export const STAR: readonly Point[] = range(10).map((point) => {
  const [angle, reach] = [(point * Math.PI) / 5, point % 2 ? 0.5 : 1.18];
  return { x: reach * Math.sin(angle), y: 0.06 - reach * Math.cos(angle) };
});
