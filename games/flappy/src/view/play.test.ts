import { DESKTOP } from '@retro/cabinet/contract';
import { contains, range } from '@retro/core';
import { flatten, TRANSPARENT } from '@retro/display';
import { expect, test } from 'vitest';
import { pilotedMatch } from '../ai/pilot.ts';
import { MODES } from '../rules/course.ts';
import { REACH } from '../rules/flight.ts';
import { birdSurface } from './bird.ts';
import { ramp } from './colours.ts';
import { paletteAt } from './daylight.ts';
import { obstacleSprites } from './obstacles.ts';
import { drawPlay } from './play.ts';
import { drawResult } from './result.ts';
import { createTitleView } from './title.ts';

const { state } = pilotedMatch({ mode: 'classic', seed: 1 }, 130);
const moment = { previous: state, state, blend: 1, layout: DESKTOP };

test('the hit box lies inside the drawn bird in every pose', () => {
  for (const step of range(90)) {
    const bird = birdSurface({ y: 0, velocity: -2.25 + step / 10 });
    const covered = range(4 * REACH.x * REACH.y).map((pixel) =>
      bird.get(
        bird.width / 2 - REACH.x + (pixel % (2 * REACH.x)),
        bird.height / 2 - REACH.y + Math.floor(pixel / (2 * REACH.x)),
      ),
    );
    expect(covered).not.toContain(TRANSPARENT);
  }
});

test.each(MODES)('a %s obstacle is drawn on exactly its rectangles', (mode) => {
  const sprites = obstacleSprites(mode, [{ x: 50, width: 28, ceiling: 40, floor: 130, lane: 80 }], 10, 320);
  expect(sprites.map(({ x, y, surface }) => [x, y, surface.width, surface.height])).toEqual([
    [40, 0, 28, 40],
    [40, 130, 28, 70],
  ]);
  expect(sprites.some(({ surface }) => surface.pixels.includes(TRANSPARENT))).toBe(false);
});

test('a flap shows before any tick has taken it', () => {
  const falling = { ...state, bird: { y: 100, velocity: 2 } };
  const pixels = (flapping: boolean) => flatten(drawPlay({ ...moment, state: falling, flapping })).pixels.join();
  expect(pixels(true)).not.toBe(pixels(false));
});

test('night is a darker palette, in which the stars come out', () => {
  const [sky, star] = [ramp('sky')[3], ramp('star')[3]];
  const [day, night] = [paletteAt(0), paletteAt(2500)];
  expect(day[star]).toBe(day[sky]);
  expect(night[sky] & 0xff).toBeLessThan((day[sky] & 0xff) / 2);
  expect(night[star] & 0xff).toBeGreaterThan(0xe0);
  expect(range(430).every((shade) => paletteAt(10 * shade).length <= TRANSPARENT)).toBe(true);
});

test.each([
  DESKTOP,
  { kind: 'landscape', aspect: 2.1 },
  ...[0.45, 0.58, 0.62, 0.88].map((aspect) => ({ kind: 'portrait', aspect })),
])('every button is on the screen at %o', (layout) => {
  const menu = { bests: { classic: 12345, pipes: 3 }, dailyBest: 1, ghostMode: 'pipes' };
  const result = { state, best: 5, isRecord: true, layout, age: 100, calm: false, againKey: 'R' };
  for (const { targets, background } of [
    createTitleView(menu)({ ...moment, layout }, 'help'),
    drawResult(result, 'new'),
  ]) {
    const corners = targets.flatMap(({ area }) => [area, { x: area.x + area.width, y: area.y + area.height }]);
    expect(corners.length).toBeGreaterThan(6);
    expect(corners.every((corner) => contains(background.bounds, corner))).toBe(true);
  }
});
