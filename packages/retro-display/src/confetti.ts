import { itemAt, Random, type Rect, range } from '@retro/core';
import { cached } from './cached.ts';
import type { Sprite } from './frame.ts';
import { Surface } from './surface.ts';

const PIECES = 80;

const paper = /* @__PURE__ */ cached(
  (colour: number, width: number, height: number) => new Surface(width, height, colour),
);

/** Paper that tumbles through an area while `progress` runs from 0 to 1. A piece is at most `width` by `height`. */
export function confetti(
  area: Rect,
  progress: number,
  colours: readonly number[],
  width: number,
  height: number,
): Sprite[] {
  if (progress >= 1) return [];
  const random = new Random('confetti');
  return range(PIECES).flatMap((index) => {
    const [across, pace, delay] = [random.fraction(), 1.45 + random.fraction(), 0.3 * random.fraction()];
    const fallen = (progress - delay) * pace;
    if (fallen <= 0 || fallen >= 1) return [];
    const turn = 20 * progress + index;
    const surface = paper(
      itemAt(colours, index % colours.length),
      width,
      Math.max(1, Math.ceil(height * Math.abs(Math.sin(turn)))),
    );
    return [{ surface, x: area.x + across * area.width + 12 * Math.sin(turn / 2), y: area.y + fallen * area.height }];
  });
}
