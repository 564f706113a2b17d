import { range, rect } from '@retro/core';
import { expect, test } from 'vitest';
import { nearestInDirection } from './navigation.ts';

const grid = range(9).map((cell) => rect((cell % 3) * 10, Math.floor(cell / 3) * 10, 10, 10));
const areas = [...grid, rect(0, 40, 30, 10)];
const move = (from, direction) => areas.indexOf(nearestInDirection(areas[from], direction, areas, (area) => area));

test('arrows step through a grid and stop at its edge', () => {
  expect(['up', 'down', 'left', 'right'].map((direction) => move(4, direction))).toEqual([1, 7, 3, 5]);
  expect([move(0, 'up'), move(2, 'right')]).toEqual([-1, -1]);
});

test('a wide button below is reached from any column, and leads back to the middle one', () => {
  expect([move(6, 'down'), move(8, 'down'), move(9, 'up')]).toEqual([9, 9, 7]);
});
