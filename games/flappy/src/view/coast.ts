import { itemAt, range, rect, wrap } from '@retro/core';
import { cached, dither, fillPolygon, paintSprite, type Sprite, Surface, TRANSPARENT } from '@retro/display';
import { ramp, shades } from './colours.ts';
import { timeOfDay } from './daylight.ts';
import { HORIZON, type Stage } from './stage.ts';
import { speckle, tiled, wave } from './strips.ts';

const peak = shades('peak');
const cliff = shades('cliff');
const meadow = shades('meadow');
const paint = shades('paint');
const lamp = shades('lamp');
const sea = shades('sea');

const RANGE = { width: 512, top: 98, bottom: 198 } as const;
/** From the farthest to the nearest. */
const SUMMITS = [
  { x: 150, height: 44 },
  { x: 30, height: 40 },
  { x: 345, height: 36 },
  { x: 450, height: 48 },
  { x: 92, height: 60 },
  { x: 398, height: 56 },
  { x: 196, height: 26 },
  { x: 496, height: 28 },
  { x: 305, height: 18 },
];

/** Snowy mountains, and the open sea before them. */
function drawRange(): Surface {
  const strip = new Surface(RANGE.width, RANGE.bottom - RANGE.top);
  const shore = HORIZON - RANGE.top;
  const haze = peak(2);
  for (const summit of SUMMITS) {
    for (let across = -90; across < 90; across++) {
      const x = wrap(summit.x + across, RANGE.width);
      const rough = 1.6 * wave(x, RANGE.width, 29) + wave(x, RANGE.width, 67);
      const top = Math.round(
        shore - summit.height + Math.abs(across) * 0.78 + rough * Math.min(1, Math.abs(across) / 8),
      );
      const snowline = 26 + 3 * wave(x, RANGE.width, 53) + 2 * wave(x, RANGE.width, 97);
      for (let y = top; y < shore; y++) {
        const depth = y - shore + summit.height;
        const lit = across > -depth * 0.2 + 2.5 * Math.sin(depth / 3);
        const rock = y < snowline ? peak(lit ? 5 : 3) : peak(lit ? 1 : 0);
        strip.set(x, y, y > shore - 16 ? dither([rock, haze], (y - shore + 16) / 18, x, y) : rock);
      }
    }
  }
  const water = ramp('sea').slice(5, 10).reverse();
  strip.paint(
    (x, y) => (speckle(x >> 3, y) > 0.95 ? sea(10 - (y - shore) / 14) : dither(water, (y - shore) / 34, x, y)),
    rect(0, shore, strip.width, strip.height),
  );
  return strip;
}

const ISLES = { width: 640, top: 108, shore: 64, height: 74 } as const;
const LIGHTHOUSE_X = 196;
const ISLANDS = [
  { x: 170, reach: 62, height: 22 },
  { x: 262, reach: 9, height: 12 },
  { x: 440, reach: 96, height: 17 },
  { x: 590, reach: 16, height: 15 },
];

/** The row at which the land begins. Below the shore there is none. */
function groundAt(x: number): number {
  const heights = ISLANDS.map((island) => island.height * (1 - Math.abs((x - island.x) / island.reach) ** 4));
  return Math.round(
    ISLES.shore - Math.max(...heights) + 1.5 * wave(x, ISLES.width, 13) + 0.6 * wave(x, ISLES.width, 41),
  );
}

function drawPine(strip: Surface, x: number): void {
  const height = 9 + Math.round(6 * speckle(x, 0));
  const top = groundAt(x) + 2 - height;
  strip.paint(
    (column, y) => {
      const spread = (y - top) * 0.24 + ((y - top) % 3) * 0.45;
      return Math.abs(column - x) <= spread ? meadow(column > x ? 1 : 0) : TRANSPARENT;
    },
    rect(x - 6, top, 13, height),
  );
}

function drawCottage(strip: Surface, x: number): void {
  const y = groundAt(x + 6) - 4;
  strip.fill(paint(2), rect(x, y, 13, 6));
  strip.fill(paint(1), rect(x, y, 4, 6));
  strip.fill(cliff(0), rect(x + 9, y - 6, 2, 3));
  const eaves = [-1, 2, 11, 14].map((across, corner) => ({ x: x + across, y: corner % 3 === 0 ? y : y - 4 }));
  fillPolygon(strip, eaves, paint(0));
  for (const across of [5, 9]) strip.fill(lamp(1), rect(x + across, y + 2, 2, 2));
}

const LANTERN_Y = groundAt(LIGHTHOUSE_X) - 30;

function drawLighthouse(strip: Surface): void {
  strip.paint(
    (x, y) => {
      const [across, down] = [x - LIGHTHOUSE_X, y - LANTERN_Y];
      const out = Math.abs(across);
      if (down < -2) return out <= down + 6 ? paint(0) : TRANSPARENT;
      if (down < 2) return out < 2 ? lamp(1) : out === 2 ? cliff(0) : TRANSPARENT;
      if (down < 4) return out <= 6 - down ? cliff(0) : TRANSPARENT;
      if (out > 2.6 + down / 12) return TRANSPARENT;
      return Math.floor((down + 2) / 6) % 2 === 0 ? paint(0) : paint(across < -1 ? 1 : 2);
    },
    rect(LIGHTHOUSE_X - 6, LANTERN_Y - 6, 13, 39),
  );
}

function drawIsles(): Surface {
  const ground = range(ISLES.width).map(groundAt);
  const strip = paintSprite(ISLES, (x, y) => {
    const top = itemAt(ground, x);
    if (y < top || top >= ISLES.shore) return TRANSPARENT;
    if (y === ISLES.shore) return sea(speckle(x >> 1, 1) > 0.3 ? 11 : 9);
    if (y > ISLES.shore) {
      const mirrored = y - ISLES.shore < (ISLES.shore - top) / 2 && speckle(x >> 2, y) > (y - ISLES.shore) / 11;
      return mirrored ? sea(5) : TRANSPARENT;
    }
    const turf = 5 + 2 * wave(x, ISLES.width, 37) + 2 * speckle(x >> 1, 2);
    if (y - top < turf && y < ISLES.shore - 5) return meadow(y === top ? 3 : y - top < turf - 2 ? 2 : 1);
    return cliff(y > ISLES.shore - 3 ? 0 : 0.4 + 2.6 * speckle(Math.floor((x + y / 5) / 3), (y + x / 3) >> 3));
  });
  for (const x of [126, 134, 141, 150, 372, 380, 389, 478, 487, 494, 503, 588]) drawPine(strip, x);
  for (const x of [170, 402, 422, 446]) drawCottage(strip, x);
  drawLighthouse(strip);
  return strip;
}

/** The lighthouse's beam as it turns, from −7, pointing left, to 7. */
const beamAt = cached(
  (turn: number): Surface =>
    paintSprite({ width: 141, height: 15 }, (x, y) => {
      const along = (x - 70) / (10 * turn);
      const inBeam = along > 0 && along <= 1 && Math.abs(y - 7) <= 1 + along * 6;
      return inBeam ? dither([lamp(1), TRANSPARENT], 0.45 + along * 0.55, x, y) : TRANSPARENT;
    }),
);

const mountains = drawRange();
const isles = drawIsles();

export function coastSprites({ width }: Stage, time: number, scrolled: number): Sprite[] {
  const islands = tiled(isles, ISLES.top, scrolled * 0.25, width);
  const dark = Math.abs(timeOfDay(time) - 0.6) < 0.14;
  const turn = Math.round(7 * Math.sin(time / 40));
  return [
    ...tiled(mountains, RANGE.top, scrolled * 0.0625, width),
    ...(dark
      ? islands.map(({ x, y }) => ({ surface: beamAt(turn), x: x + LIGHTHOUSE_X - 70, y: y + LANTERN_Y - 8 }))
      : []),
    ...islands,
  ];
}
