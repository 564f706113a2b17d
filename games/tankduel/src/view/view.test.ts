import { DESKTOP } from '@retro/cabinet/contract';
import { range } from '@retro/core';
import { flatten, TRANSPARENT, VGA_PALETTE } from '@retro/display';
import { expect, test } from 'vitest';
import headless from '../headless.ts';
import { DEFAULT_COLOURS } from '../rules/colours.ts';
import { dealOf, fight, hold, pose } from '../rules/duel.testing.ts';
import { MAPS } from '../rules/maps.ts';
import { rules } from '../rules/rules.ts';
import { BUTTON } from '../rules/tank.ts';
import { orientationFor } from './orientation.ts';
import { PAINT_RAMPS, paintShopPalette, paletteFor, swatchOf, TERRAIN_RAMPS, TRUE_SHADE } from './palette.ts';

const PORTRAIT = { kind: 'portrait', aspect: 0.6 } as const;
const { createView } = headless.replayables[0];
const moment = (state, layout = DESKTOP) => ({ state, previous: state, blend: 0, layout });

test('the paint shop shows all 256 colours as the VGA does', () => {
  const { palette } = paintShopPalette(DEFAULT_COLOURS);
  expect(range(256).map((colour) => palette[swatchOf(colour)])).toEqual(VGA_PALETTE);
  expect(range(256).map(swatchOf)).not.toContain(TRANSPARENT);
});

test('a tank is painted in the very colours that were chosen', () => {
  const palette = paletteFor([DEFAULT_COLOURS[0], { body: 255, gun: 0x28, tracks: 15 }]);
  expect(Object.values(PAINT_RAMPS[1]).map((ramp) => palette[ramp[TRUE_SHADE]])).toEqual([0, 0xff0000, 0xffffff]);
});

test.each(MAPS.slice(1, 7))('on $name, walls are drawn exactly where shells meet them, both ways up', (arena) => {
  const layout = arena.walls.length % 2 === 0 ? DESKTOP : PORTRAIT;
  const { background } = createView(dealOf({ arena }))(moment(rules.start(dealOf({ arena })), layout));
  const wrong = [];
  for (let y = 4; y < background.height - 4; y += 3) {
    for (let x = 4; x < background.width - 4; x += 3) {
      const place = orientationFor(layout).onField({ x: x + 0.5, y: y + 0.5 });
      const isWall = arena.walls.some(
        ([left, top, right, bottom]) => place.x > left && place.x < right && place.y > top && place.y < bottom,
      );
      if (isWall !== TERRAIN_RAMPS[arena.terrain].wall.includes(background.get(x, y))) wrong.push([x, y]);
    }
  }
  expect(wrong).toEqual([]);
});

test('tracks move, leave prints, and seeking back wipes the prints', () => {
  const start = hold(fight([pose(100, 300, 'E'), pose(700, 100, 'N')]), 30);
  const view = createView(start.deal);
  const pixelsAt = (state) => Buffer.from(flatten(view(moment(state))).pixels);
  const before = pixelsAt(start);
  const ground = Buffer.from(view(moment(start)).background.pixels);
  const tanks = range(40).map((ticks) => view(moment(hold(start, ticks, BUTTON.forward))).sprites[0].surface);
  expect(new Set(tanks).size).toBe(3);
  expect(ground.equals(view(moment(hold(start, 40, BUTTON.forward))).background.pixels)).toBe(false);
  expect(pixelsAt(start).equals(before)).toBe(true);
});
