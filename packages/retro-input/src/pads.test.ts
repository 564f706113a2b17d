import { range } from '@retro/core';
import { expect, test } from 'vitest';
import { activeControls } from './pad-controls.ts';
import { Pads } from './pads.ts';

function pad({ index = 0, mapping = 'standard', down = [], axes = {} } = {}) {
  return {
    index,
    mapping,
    buttons: range(17).map((button) => ({ pressed: down.includes(button) })),
    axes: range(10).map((axis) => axes[axis] ?? 0),
  };
}

test.each([
  ['the d-pad', { down: [12, 0] }, ['button0', 'up']],
  ['the left stick', { axes: { 0: -0.9, 1: 0.2 } }, ['left']],
  ['another stick', { axes: { 3: 1 } }, ['axis3+']],
  ['a d-pad on axes', { mapping: '', axes: { 6: 1, 7: -1 } }, ['right', 'up']],
  ['a hat, down and left', { mapping: '', axes: { 9: 3 / 7 } }, ['down', 'left']],
  ['a hat at rest', { mapping: '', axes: { 9: 9 / 7 } }, []],
  ['a hat that has not reported yet', { mapping: '' }, []],
])('%s is read', (_, state, controls) => {
  expect([...activeControls(pad(state))]).toEqual(controls);
});

test('a lone gamepad in slot 2 is player 1', () => {
  expect(new Pads().update([null, pad({ index: 1, down: [0] })], 0)).toEqual([
    { player: 0, control: 'button0', change: 'down' },
  ]);
});

test('unplugging releases what was held, and the other gamepad keeps its player', () => {
  const pads = new Pads();
  pads.update([pad({ down: [0] }), pad({ index: 1 })], 0);
  expect(pads.update([null, pad({ index: 1, down: [1] })], 1)).toEqual([
    { player: 0, control: 'button0', change: 'up' },
    { player: 1, control: 'button1', change: 'down' },
  ]);
  expect(pads.update([null, pad({ index: 1, down: [1] }), pad({ index: 2, down: [3] })], 2)).toEqual([
    { player: 0, control: 'button3', change: 'down' },
  ]);
});

test('a held control repeats after a delay', () => {
  const pads = new Pads();
  expect([0, 300, 360, 400, 460].map((now) => pads.update([pad({ down: [13] })], now)[0]?.change)).toEqual([
    'down',
    undefined,
    'repeat',
    undefined,
    'repeat',
  ]);
});
