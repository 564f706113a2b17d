// Numerals and icons as pen strokes, so that they are smooth at any size.
import type { Point } from '@retro/core';
import type { Surface } from '@retro/display';
import { arc, type Ink, paintShape, path, placed, strokes } from './shapes.ts';

type Figure = readonly (readonly Point[])[];

const SIX: Figure = [arc(0, 1.9, 3, 3.1, 0, 360), [...arc(1.2, 1.2, 4.2, 6.2, 282, 180), ...path(-3, 1.9)]];

/** Each is 6 wide and 10 high, about its centre. */
const NUMERALS: Readonly<Record<string, Figure>> = {
  0: [[...arc(0, -1.5, 3, 3.5, 180, 360), ...arc(0, 1.5, 3, 3.5, 0, 180), ...path(-3, -1.5)]],
  1: [path(-2, -3, 0.7, -5, 0.7, 5)],
  2: [[...arc(0, -2.3, 2.8, 2.7, 190, 398), ...path(-2.9, 5, 3, 5)]],
  3: [arc(-0.1, -2.6, 2.6, 2.4, 205, 450), arc(-0.1, 2.4, 3, 2.6, 270, 515)],
  4: [path(1.7, 5, 1.7, -5, -3.3, 2.4, 3.3, 2.4)],
  5: [[...path(2.5, -5, -2, -5), ...arc(-0.2, 1.8, 3.2, 3.2, 226, 508)]],
  6: SIX,
  7: [path(-3, -5, 3, -5, -1.2, 5)],
  8: [arc(0, -2.7, 2.5, 2.3, 0, 360), arc(0, 2.3, 3, 2.7, 0, 360)],
  9: SIX.map((points) => placed(points, { x: 0, y: 0 }, -1)),
  ':': [path(0, -2, 0, -1.9), path(0, 3, 0, 3.1)],
  '-': [path(-2, 0.5, 2, 0.5)],
  '+': [path(-2.6, 0, 2.6, 0), path(0, -2.6, 0, 2.6)],
};

const UNDO: Figure = [
  path(-2, -5, -5, -2, -2, 1),
  [...path(-5, -2), ...arc(1.5, 1.4, 3.4, 3.4, 270, 450), ...path(-2, 4.8)],
];
const LENS: Figure = [arc(-1, -1, 4, 4, 0, 360), path(2, 2, 5, 5), path(-2.8, -1, 0.8, -1)];

/** Each is 10 by 10, about its centre. */
const ICONS = {
  undo: UNDO,
  redo: UNDO.map((points) => points.map(({ x, y }) => ({ x: -x, y }))),
  hint: [
    [...path(-1.6, 2.6), ...arc(0, -1.7, 3.6, 3.6, 130, 410), ...path(1.6, 2.6, -1.6, 2.6)],
    path(-1.2, 5.2, 1.2, 5.2),
  ],
  plus: [path(-4.5, 0, 4.5, 0), path(0, -4.5, 0, 4.5)],
  restart: [arc(0, 0.3, 4.6, 4.6, 20, 325), path(4.4, -5, 4.4, -1.6, 1, -1.6)],
  chart: [path(-4, 5, -4, 1), path(0, 5, 0, -5), path(4, 5, 4, -2)],
  question: [[...arc(0, -2.4, 3, 2.6, 185, 420), ...path(0, 0.8, 0, 1.8)], path(0, 4.9, 0, 5)],
  leave: [path(0, -5, -5, -5, -5, 5, 0, 5), path(-1.5, 0, 5, 0), path(2.4, -2.6, 5, 0, 2.4, 2.6)],
  pencil: [path(-5, 5, -4.2, 1.6, 2.4, -5, 5, -2.4, -1.6, 4.2, -5, 5)],
  cross: [path(-4, -4, 4, 4), path(4, -4, -4, 4)],
  tick: [path(-5, 0.5, -1.5, 4, 5, -4)],
  dots: [-4, 0, 4].flatMap((x) => [-4, 0, 4].map((y) => path(x, y, x, y + 0.1))),
  flag: [path(-3.5, 5, -3.5, -5, 4.5, -2, -3.5, 1)],
  shovel: [
    path(4.6, -4.6, -0.6, 0.6),
    path(3, -5.6, 5.6, -3),
    path(-2.6, -1.4, 1.4, 2.6, -1, 5, -5, 5, -5, 1, -2.6, -1.4),
  ],
  zoomIn: [...LENS, path(-1, -2.8, -1, 0.8)],
  zoomOut: LENS,
} as const satisfies Record<string, Figure>;

export type Icon = keyof typeof ICONS;

function paintFigure(surface: Surface, figure: Figure, centre: Point, height: number, pen: number, ink: Ink): void {
  const paths = figure.map((points) => placed(points, centre, height / 10));
  paintShape(surface, strokes(paths, pen), ink);
}

export function paintIcon(surface: Surface, icon: Icon, centre: Point, size: number, ink: Ink): void {
  paintFigure(surface, ICONS[icon], centre, size, size / 7, ink);
}

/** Digits, `:`, `+` and `-`, centred. `weight` is the pen's width as a share of the height. */
export function paintNumber(
  surface: Surface,
  text: string,
  centre: Point,
  height: number,
  ink: Ink,
  weight = 0.16,
): void {
  const advanceOf = (character: string): number => height * ((character === ':' ? 0.25 : 0.72) + weight);
  let left = centre.x - [...text].reduce((width, character) => width + advanceOf(character), 0) / 2;
  for (const character of text) {
    const figure = NUMERALS[character];
    const middle = { x: left + advanceOf(character) / 2, y: centre.y };
    if (figure) paintFigure(surface, figure, middle, height, height * weight, ink);
    left += advanceOf(character);
  }
}
