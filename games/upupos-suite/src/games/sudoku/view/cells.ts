import { centreOf } from '@retro/core';
import { cached, Surface } from '@retro/display';
import { paintNumber } from '../../shared/view/figures.ts';
import { tone } from '../../shared/view/palette.ts';
import { disc, paintShape, path, polygon, strokes } from '../../shared/view/shapes.ts';
import { type Digits, digitBit, digitsIn } from '../rules/grid.ts';

export const GROUNDS = {
  plain: tone('paper', 1),
  peer: tone('paper', 0.8),
  same: tone('blue', 0.85),
  selected: tone('yellow', 0.75),
  clash: tone('red', 0.95),
  pattern: tone('green', 0.9),
  advised: tone('green', 0.75),
  glow: tone('cyan', 0.9),
  flash: tone('cyan', 0.75),
} as const;

export type Ground = keyof typeof GROUNDS;

/** A given is bold, and a clash has a marked corner: neither is told by colour alone. `swell` is from 0 to 2. */
export const digitCell: (
  size: number,
  ground: Ground,
  digit: number,
  given: boolean,
  clashes: boolean,
  swell: number,
) => Surface = cached(
  (size: number, ground: Ground, digit: number, given: boolean, clashes: boolean, swell: number) => {
    const surface = new Surface(size, size, GROUNDS[ground]);
    const ink = clashes ? tone('red', 0.4) : given ? tone('slate', 0.25) : tone('blue', 0.4);
    paintNumber(
      surface,
      String(digit),
      centreOf(surface.bounds),
      size * (0.48 + 0.08 * swell),
      ink,
      given ? 0.17 : 0.115,
    );
    if (clashes)
      paintShape(surface, polygon(path(0.7 * size, -1, size + 1, -1, size + 1, 0.3 * size)), tone('red', 0.5));
    return surface;
  },
);

/** Marks in `lit` stand out, and those in `struck` are crossed through. */
export const marksCell: (size: number, ground: Ground, marks: Digits, lit: Digits, struck: Digits) => Surface = cached(
  (size: number, ground: Ground, marks: Digits, lit: Digits, struck: Digits) => {
    const surface = new Surface(size, size, GROUNDS[ground]);
    const reach = size * 0.15;
    for (const digit of digitsIn(marks)) {
      const [x, y] = [(digit - 1) % 3, Math.floor((digit - 1) / 3)].map(
        (place) => Math.round(size * (0.19 + 0.31 * place)) - 0.5,
      ) as [number, number];
      const [isLit, isStruck] = [lit & digitBit(digit), struck & digitBit(digit)];
      if (isLit || isStruck)
        paintShape(surface, disc({ x, y }, reach * 1.1), isStruck ? tone('red', 0.85) : tone('blue', 0.8));
      paintNumber(
        surface,
        String(digit),
        { x, y },
        2 * Math.round(size * 0.095),
        tone('slate', isLit || isStruck ? 0.2 : 0.55),
        0.15,
      );
      if (isStruck)
        paintShape(surface, strokes([path(x - reach, y + reach, x + reach, y - reach)], 1.5), tone('red', 0.4));
    }
    return surface;
  },
);
