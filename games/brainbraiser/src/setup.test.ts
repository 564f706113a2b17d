import { checked } from '@retro/core';
import { expect, test } from 'vitest';
import { dealQuery, LINK } from './link.ts';
import { boardOfSeed } from './rules/board.ts';
import { DEFAULT_SETUP, mayMove, seatsOf } from './setup.ts';

test('the Amiga 1990 is always player 2', () => {
  expect(seatsOf({ opponent: 'amiga', side: 'columns' })).toEqual(['human', 'amiga']);
  expect(seatsOf({ opponent: 'easy', side: 'columns' })).toEqual(['easy', 'human']);
});

test.each([
  [['joystick', 'joystick'], 1, 1, ['keyboard', 0, 1]],
  [['joystick', 'joystick'], 2, 2, ['keyboard', 1]],
  [['keyboard', 'joystick'], 1, 1, [0, 1]],
  [['keyboard', 'joystick'], 1, 0, ['keyboard', 0, 1]],
  [['joystick', 'keyboard'], 1, 1, ['keyboard', 1]],
])('with %j, %i joysticks chosen and %i plugged in, player 2 may use %j', (devices, joysticks, plugged, allowed) => {
  const setup = { ...DEFAULT_SETUP, devices, joysticks };
  expect(['keyboard', 0, 1].filter((source) => mayMove(setup, 1, source, plugged))).toEqual(allowed);
});

test('a link holds the board, the seats and the clock', () => {
  const deal = { board: boardOfSeed(1), seats: ['hard', 'human'] };
  const link = checked(LINK, Object.fromEntries(new URLSearchParams(dealQuery(deal, 250))));
  expect([{ board: link.deal, seats: seatsOf(link) }, link.clock]).toEqual([deal, 250]);
});
