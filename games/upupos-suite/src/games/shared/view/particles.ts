import { type Point, Random, type Rect, range } from '@retro/core';
import { cached, confetti, type Sprite, Surface } from '@retro/display';
import { type Hue, tone } from './palette.ts';

export const CONFETTI_MILLISECONDS = 2200;

const PARTY: readonly Hue[] = ['red', 'yellow', 'green', 'cyan', 'pink', 'orange'];

const fleck = cached((hue: Hue, width: number, height: number) => new Surface(width, height, tone(hue, 0.62)));

const random = new Random('particles');
const CHANCES = range(90).map(() => ({ across: random.fraction(), pace: random.fraction(), phase: random.fraction() }));

/** Sparks flying from a point, `progress` of the way (0 to 1) to `reach` pixels. */
export function sparks(centre: Point, hue: Hue, reach: number, progress: number, count = 10): Sprite[] {
  if (progress <= 0 || progress >= 1) return [];
  const size = Math.ceil(6 * (1 - progress));
  return CHANCES.slice(0, count).map(({ pace, phase }, index) => {
    const angle = (2 * Math.PI * (index + phase)) / count;
    const distance = reach * (0.5 + pace / 2) * (1 - (1 - progress) ** 2);
    return {
      surface: fleck(hue, size, size),
      x: centre.x + distance * Math.cos(angle) - size / 2,
      y: centre.y + distance * Math.sin(angle) - size / 2 + 0.3 * reach * progress ** 2,
    };
  });
}

/** Paper falling through an area, `elapsed` milliseconds after it was thrown. */
export function celebration(area: Rect, elapsed: number): Sprite[] {
  return confetti(
    area,
    elapsed / CONFETTI_MILLISECONDS,
    PARTY.map((hue) => tone(hue, 0.62)),
    8,
    7,
  );
}
