import { type Point, wrap } from '@retro/core';

/** A heading is an index of this list: clockwise from north, 45° a step. */
export const COMPASS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'] as const;
export const HEADINGS: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7];

export interface Pose extends Point {
  readonly heading: number;
}

const SIGNS: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: 0 },
  { x: -1, y: -1 },
];

/** Which way a heading leads on each axis: -1, 0 or 1. */
export function signsOf(heading: number): Point {
  return SIGNS[heading & 7] as Point;
}

/** Multiples of 1/256 px add up without rounding, so a shell meets a wall exactly on its face. */
export function snapped(pixels: number): number {
  return Math.round(pixels * 256) / 256;
}

/** How far a move of that length goes on each axis that it uses. */
export function axisLength(heading: number, length: number): number {
  return snapped(heading & 1 ? length * Math.SQRT1_2 : length);
}

export function ahead({ x, y }: Point, heading: number, length: number): Point {
  const signs = signsOf(heading);
  const step = axisLength(heading, length);
  return { x: x + signs.x * step, y: y + signs.y * step };
}

/** The fewest turns from one heading to another, clockwise above zero. */
export function turnsBetween(from: number, to: number): number {
  return wrap(to - from + 3, 8) - 3;
}

export function distance(first: Point, second: Point): number {
  const [across, down] = [first.x - second.x, first.y - second.y];
  return Math.sqrt(across * across + down * down);
}

/** The heading that points most nearly at a place. */
export function headingTowards(from: Point, to: Point): number {
  const gap = (heading: number): number => distance(ahead(from, heading, 1), to);
  return HEADINGS.reduce((best, heading) => (gap(heading) < gap(best) ? heading : best));
}
