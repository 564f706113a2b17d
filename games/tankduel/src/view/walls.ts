import { type Rect, rect } from '@retro/core';
import { Surface, strokeRect, TRANSPARENT } from '@retro/display';
import type { Terrain, Wall } from '../rules/arena.ts';
import { grain } from './noise.ts';
import { SHADOW_DEPTH, shade, TERRAIN_RAMPS } from './palette.ts';

/** The front of a wall is drawn inside its footprint, so that what is seen is what a shell meets. */
const FRONT_HEIGHT = 7;
const SHADOW_LENGTH = 9;
const RIM = 4;

/** Gives the steps from a wall's own colour at a place on its top. */
type Masonry = (x: number, y: number) => number;

function courses(length: number, height: number, stagger: number, variety: number, roughness: number): Masonry {
  return (x, y) => {
    const course = Math.floor(y / height);
    const shifted = x + (course % 2) * stagger;
    const [across, down] = [shifted % length, y % height];
    if (across === length - 1 || down === height - 1) return -1.8;
    const stone = variety * grain(Math.floor(shifted / length), course);
    return stone + roughness * grain(x, y) + (across === 0 || down === 0 ? 0.9 : 0);
  };
}

const ice = courses(30, 15, 15, 1.6, 0.2);
const panels = courses(30, 30, 0, 0.8, 0);

const MASONRY: Readonly<Record<Terrain, Masonry>> = {
  dirt: courses(25, 25, 0, 1.1, 0.9),
  meadow: courses(17, 9, 8, 1.8, 0.7),
  desert: courses(25, 13, 12, 1.3, 0.9),
  foundry: (x, y) => ((x + y) % 28 < 14 ? 0.8 : -2.6) + 0.9 * grain(x, y),
  snow: (x, y) => ice(x, y) + ((x + y) % 23 < 2 ? 1.2 : 0.4),
  moon: (x, y) =>
    panels(x + 5, y + 5) + (y % 30 > 6 && y % 30 < 14 && x % 30 > 3 && x % 30 < 18 && x % 3 === 0 ? -2 : 0.3),
};

export function areaOf([left, top, right, bottom]: Wall): Rect {
  return rect(left, top, right - left, bottom - top);
}

/** Builds walls on ground. Walls that touch are shaded as one. */
export function paintWalls(surface: Surface, terrain: Terrain, walls: readonly Wall[]): void {
  const { ground, wall: ramp } = TERRAIN_RAMPS[terrain];
  const { width, height } = surface;
  const areas = walls.map(areaOf);

  const shadows = new Surface(width, height, 0);
  const rimShadows = [rect(0, 0, width, RIM + 4), rect(0, 0, RIM + 4, height)];
  for (const area of rimShadows) shadows.fill(1, area);
  for (const area of areas) {
    for (let slide = 1; slide <= SHADOW_LENGTH; slide++)
      shadows.fill(1, { ...area, x: area.x + slide, y: area.y + slide });
  }
  const shaded = areas.map((area) => ({
    ...area,
    width: area.width + SHADOW_LENGTH,
    height: area.height + SHADOW_LENGTH,
  }));
  for (const area of [...rimShadows, ...shaded]) {
    surface.paint((x, y) => {
      if (shadows.get(x, y) === 0) return TRANSPARENT;
      shadows.set(x, y, 0);
      return shade(ground, ground.indexOf(surface.get(x, y)) - SHADOW_DEPTH);
    }, area);
  }

  for (const [thickness, step] of [
    [RIM, 0],
    [RIM - 1, 4],
    [RIM - 2, 3],
    [1, 1],
  ] as const) {
    strokeRect(surface, surface.bounds, shade(ramp, step), thickness);
  }

  const footprints = new Surface(width, height, 0);
  for (const area of areas) footprints.fill(1, area);
  const isOpen = (x: number, y: number): boolean => footprints.get(x, y) === 0;
  const toneAt = (x: number, y: number): number => {
    if (isOpen(x - 1, y) || isOpen(x + 1, y) || isOpen(x, y - 1) || isOpen(x, y + 1)) return 0;
    const masonry = MASONRY[terrain](x, y);
    if (isOpen(x, y + FRONT_HEIGHT)) return 1.3 + masonry * 0.4;
    if (isOpen(x, y - 3) || isOpen(x - 3, y)) return 5.4 + masonry * 0.4;
    if (isOpen(x + 3, y)) return 2 + masonry * 0.3;
    return isOpen(x, y + FRONT_HEIGHT + 1) ? 5 : 3.4 + masonry;
  };
  for (const area of areas) surface.paint((x, y) => shade(ramp, toneAt(x, y)), area);
}
