import { itemAt } from '@retro/core';
import { cached, paintSprite, type Sprite, type Surface } from '@retro/display';
import type { Gate, Mode } from '../rules/course.ts';
import { SKY_HEIGHT } from '../rules/flight.ts';
import { shades } from './colours.ts';
import { speckle } from './strips.ts';

const stone = shades('stone');
const moss = shades('moss');
const copper = shades('copper');
const lamp = shades('lamp');

/** `depth` counts rows from the end that the bird passes. Every pixel is opaque: what shows is what hurts. */
type Texture = (x: number, depth: number, width: number, hangs: boolean) => number;

const CORNICE = 9;
const STOREY = 36;

function windowAt(across: number, down: number): number | undefined {
  const inArch = (radius: number): boolean => down < 9 + radius && Math.hypot(across, Math.min(0, down - 3)) < radius;
  if (inArch(3.2)) return lamp(down < 4 ? 0 : 1);
  if (inArch(4.2)) return stone(0);
  return inArch(5.6) ? stone(down > 12 ? 5 : 4) : undefined;
}

const masonry: Texture = (x, depth, width, hangs) => {
  if (x === 0 || x === width - 1 || depth === 0) return stone(0);
  const tuft = speckle(x >> 1, width);
  if (!hangs && depth < 3 + 4 * tuft * tuft) return moss(depth === 1 ? 2 : depth < 2 + 4 * tuft * tuft ? 1 : 0);
  const side = x < 3 ? 1 : x > width - 4 ? -1.6 : x > width * 0.72 ? -0.8 : 0;
  if (depth <= CORNICE) {
    const dentil = depth > 5 && depth < CORNICE && x % 5 > 2;
    return stone(depth === CORNICE ? 0 : dentil || depth === 5 ? 1.6 : 4.2 + side);
  }
  const inStorey = (depth - CORNICE) % STOREY;
  const opening = windowAt(x + 0.5 - width / 2, hangs ? 22 - inStorey : inStorey - 10);
  if (opening !== undefined) return opening;

  const ivy = Math.sin(depth / 9 + width) * width * 0.14 + (width % 2 ? 2 : width - 3);
  const leaf = speckle((x + (depth & 2) / 2) >> 1, depth >> 1);
  if (Math.abs(x - ivy) < 4 * leaf * Math.min(1, depth / 50)) return moss(3 * speckle(x >> 1, (depth >> 1) + 99) - 0.6);

  const row = Math.floor((depth - CORNICE) / 6);
  const [inRow, along] = [(depth - CORNICE) % 6, x + row * 5];
  if (inRow === 0 || along % 11 === 0) return stone(1.6 + side / 2);
  const litEdge = inRow === (hangs ? 5 : 1) ? 0.9 : 0;
  return stone(Math.max(1, 2.6 + speckle(Math.floor(along / 11), row + width) + side + litEdge));
};

const GLEAM = [2, 3, 4, 5, 6, 6, 5, 4, 4, 4, 4, 4, 3, 3, 3, 3, 3, 2, 2, 2, 1, 1, 1, 2, 2, 1];
const FLANGE = 11;

const pipe: Texture = (x, depth, width) => {
  if (x === 0 || x === width - 1 || depth === 0 || depth === FLANGE) return copper(0);
  const gleam = itemAt(GLEAM, Math.floor(((x - 1) * GLEAM.length) / (width - 2)));
  if (depth < FLANGE) {
    if (depth >= 5 && depth <= 6 && x % 6 < 2) return copper(depth === 5 && x % 6 === 0 ? 6 : 0);
    return copper(depth === 2 || depth === 9 ? gleam - 1 : gleam + 1);
  }
  const inSection = (depth - FLANGE) % 34;
  if (inSection === 28 || inSection === 33) return copper(0);
  if (inSection > 28) return copper(inSection === 30 && x % 4 === 0 ? 0 : gleam + 1);
  if (x === 1 || x === width - 2) return copper(0);
  const verdigris = speckle(x >> 1, Math.floor((depth - FLANGE) / 34)) ** 4 * 14;
  if (depth > 34 && inSection < verdigris) return moss(gleam > 3 ? 1 : 0);
  return copper(depth < FLANGE + 3 ? gleam - 2 : gleam);
};

const TEXTURES: Readonly<Record<Mode, Texture>> = { classic: masonry, pipes: pipe };

const block = cached(
  (mode: Mode, width: number, height: number, hangs: boolean): Surface =>
    paintSprite({ width, height }, (x, y) => TEXTURES[mode](x, hangs ? height - 1 - y : y, width, hangs)),
  32,
);

/** `left` is the distance along the course at the screen's left edge. */
export function obstacleSprites(mode: Mode, gates: readonly Gate[], left: number, screenWidth: number): Sprite[] {
  const sprites: Sprite[] = [];
  for (const { x: at, width, ceiling, floor } of gates) {
    const x = at - left;
    if (x + width < 0 || x > screenWidth) continue;
    if (ceiling > 0) sprites.push({ surface: block(mode, width, ceiling, true), x, y: 0 });
    if (floor < SKY_HEIGHT) sprites.push({ surface: block(mode, width, SKY_HEIGHT - floor, false), x, y: floor });
  }
  return sprites;
}
