import type { Layout, Picture, Target } from '@retro/cabinet/contract';
import { itemAt, type Point, Random, type Rect, range, rect, wrap } from '@retro/core';
import { cached, dither, paintSprite, type Surface, spriteCentredAt } from '@retro/display';
import { flames } from '../generated/flames.ts';
import { logo } from '../generated/logo.ts';
import { pot } from '../generated/pot.ts';
import type { Tile } from '../rules/board.ts';
import type { Words } from '../words/index.ts';
import { buttons, caption, gridCell, screenSize } from './chrome.ts';
import * as colours from './colours.ts';
import { CELL, tileSprite } from './tiles.ts';

const { AMBER, BLACK, frameOf, NAVY, PALE, PLUM, RED, SLATE, STEEL, TEAL, VIOLET, WHITE, WINE } = colours;

/** The numbers that steam out of the pot, and where, from its middle. */
const STEAM: readonly (readonly [Tile, number, number])[] = [
  [9, -110, -20],
  [-4, -84, -44],
  ['X', -30, -58],
  [0, 34, -58],
  [7, 86, -44],
  [-8, 112, -20],
];

/** A board that stretches to the horizon, with one row and one column lit, under a night sky. */
const scenery = cached((width: number, height: number, horizon: number): Surface => {
  const surface = paintSprite({ width, height }, (x, y) => {
    if (y < horizon) return dither([BLACK, BLACK, NAVY, NAVY, PLUM, PLUM, VIOLET], (y / horizon) ** 1.5, x >> 1, y);
    if (y === horizon) return colours.PINK;
    const distance = 360 / (y - horizon + 16);
    const across = ((x - width / 2) * distance) / 330 + 0.5;
    const [row, column] = [Math.floor(distance), Math.floor(across)];
    if (distance > 15) return dither([NAVY, PLUM, RED], (distance - 15) / 7, x >> 1, y);
    if (wrap(across, 1) < 0.07 || wrap(distance, 1) < 0.14) return BLACK;
    if (row === 4) return TEAL;
    if (column === -3) return AMBER;
    return itemAt([SLATE, NAVY, WINE, NAVY, SLATE], wrap(row * row * 3 + column * (row + 2), 5));
  });
  const random = new Random('stars');
  for (const _ of range(70)) {
    surface.fill(
      random.pick([STEEL, STEEL, PALE, WHITE]),
      rect(random.integer(0, width), random.integer(0, horizon - 30), 2, 1),
    );
  }
  surface.fill(BLACK, rect(0, height - 15, width, 15));
  return surface;
}, 2);

interface Places {
  readonly horizon: number;
  readonly logo: Point;
  readonly tagline: number;
  readonly pot: Point;
  readonly menu: Rect;
}

function placesOf(layout: Layout): Places {
  const { width, height } = screenSize(layout);
  if (layout.kind === 'portrait') {
    const spare = (height - 408) / 4;
    const potY = 172 + 2 * spare;
    const menu = rect(90, potY + 70 + spare, 300, 140);
    return { horizon: potY + 14, logo: { x: 244, y: 44 + spare }, tagline: 83 + spare, pot: { x: 240, y: potY }, menu };
  }
  if (layout.kind === 'landscape') {
    const menu = rect(570, 96, 260, 118);
    return { horizon: 140, logo: { x: 700, y: 42 }, tagline: 80, pot: { x: 270, y: 122 }, menu };
  }
  const menu = rect(372, 124, 224, 108);
  return { horizon: 176, logo: { x: width / 2 + 4, y: 44 }, tagline: 84, pot: { x: 176, y: 170 }, menu };
}

interface Title {
  readonly layout: Layout;
  readonly words: Words;
  readonly choices: readonly Pick<Target, 'id' | 'label'>[];
  readonly focus: string | undefined;
  /** Counts the frames of the fire. */
  readonly beat: number;
}

export function drawTitle({ layout, words, choices, focus, beat }: Title): Picture {
  const { width, height } = screenSize(layout);
  const places = placesOf(layout);
  const { x, y } = places.pot;
  const targets = choices.map((choice, index) => ({
    ...choice,
    area: gridCell(places.menu, 1, 4, index + 4 - choices.length, 8),
  }));
  const steam = STEAM.map(([tile, across, up], index) =>
    spriteCentredAt(
      tileSprite(tile, 'live', CELL.width, CELL.height),
      x + across,
      y + up + Math.round(1.4 * Math.sin(beat / 2 + 2 * index)),
    ),
  );
  const sprites = [
    spriteCentredAt(itemAt(logo, 0), places.logo.x, places.logo.y),
    caption(words.tagline, rect(places.logo.x - 224, places.tagline, 440, 12), WHITE),
    spriteCentredAt(itemAt(pot, 0), x, y),
    spriteCentredAt(itemAt(flames, beat % flames.length), x, y + 43),
    ...steam,
    ...buttons(targets, focus),
    caption(words.credit, rect(0, height - 13, width, 12), PALE),
  ];
  return { ...frameOf(scenery(width, height, places.horizon), sprites), targets };
}
