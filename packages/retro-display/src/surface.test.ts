import { range, rect } from '@retro/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  drawBevel,
  drawLine,
  drawText,
  fillCircle,
  fillPolygon,
  flatten,
  font8x8,
  mirrored,
  outlined,
  rotated,
  Surface,
  scaled,
  spriteSheet,
} from './index.ts';

const rowsOf = (surface) =>
  range(surface.height)
    .map((y) =>
      range(surface.width)
        .map((x) => (surface.get(x, y) === 255 ? '.' : surface.get(x, y)))
        .join(''),
    )
    .join(' ');

function drawn(width, height, draw) {
  const surface = new Surface(width, height);
  draw(surface);
  return rowsOf(surface);
}

const [corner, bar] = spriteSheet({ frame: { width: 2, height: 2 }, colours: { a: 1, b: 2 }, rows: ['ab..', 'a.bb'] });

test('shapes cover the pixels that they should, clipped to the surface', () => {
  expect(drawn(4, 4, (s) => fillCircle(s, { x: 2, y: 2 }, 2, 1))).toBe('.11. 1111 1111 .11.');
  expect(drawn(4, 2, (s) => drawLine(s, { x: 0, y: 0 }, { x: 3, y: 1 }, 1))).toBe('11.. ..11');
  expect(drawn(3, 3, (s) => drawBevel(s, s.bounds, 1, 2))).toBe('111 1.2 122');
  expect(
    drawn(4, 2, (s) =>
      fillPolygon(
        s,
        [
          { x: 0, y: 0 },
          { x: 4, y: 2 },
          { x: 0, y: 2 },
        ],
        1,
      ),
    ),
  ).toBe('1... 111.');
  expect(drawn(3, 2, (s) => s.fill(1, rect(2, -5, 9, 6)))).toBe('..1 ...');
});

test('sprites are cut from a sheet and transformed', () => {
  expect([corner, bar, mirrored(corner), scaled(corner, 2, 1), outlined(bar, 7)].map(rowsOf)).toEqual([
    '12 1.',
    '.. 22',
    '21 .1',
    '1122 11..',
    '.... 7777 7227 7777',
  ]);
  expect(rowsOf(rotated(corner, Math.PI / 2))).toBe('.... .11. ..2. ....');
});

test('a frame is flattened from back to front', () => {
  const sprites = [
    { surface: bar, x: 0, y: -1 },
    { surface: corner, x: 1.2, y: 0 },
  ];
  expect(rowsOf(flatten({ background: new Surface(3, 2, 0), sprites }))).toBe('212 010');
});

test('the dirty rectangles cover every pixel that changed', () => {
  const place = fc.integer({ min: -20, max: 220 });
  const operations = fc.array(fc.tuple(fc.nat(4), place, place, fc.nat(30)), { size: 'medium', maxLength: 80 });
  fc.assert(
    fc.property(operations, (all) => {
      const surface = new Surface(200, 200, 0);
      surface.takeDirty();
      for (const [kind, x, y, size] of all) {
        [
          () => surface.fill(1, rect(x, y, size, 3)),
          () => surface.set(x, y, 2),
          () => surface.draw(corner, x, y),
          () => fillCircle(surface, { x, y }, size / 3, 3),
          () => drawText(surface, 'Hi', x, y, { font: font8x8, colour: 4, shadow: 5 }),
        ][kind]();
      }
      for (const area of surface.takeDirty()) surface.fill(0, area);
      return surface.pixels.every((pixel) => pixel === 0);
    }),
  );
});

test('two small changes far apart stay two small rectangles', () => {
  const surface = new Surface(800, 600, 0);
  surface.takeDirty();
  surface.fill(1, rect(0, 0, 10, 10));
  surface.fill(1, rect(700, 500, 10, 10));
  expect(surface.takeDirty()).toEqual([rect(0, 0, 10, 10), rect(700, 500, 10, 10)]);
  expect(surface.takeDirty()).toEqual([]);
});
