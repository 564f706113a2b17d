import { expect, test } from 'vitest';
import {
  Controls,
  conflictOf,
  keyLabel,
  rebind,
  ScancodeMatrix,
  STANDARD_ACTIONS,
  scancodeBytes,
  scancodeOf,
  withRebindings,
} from './index.ts';

const ACTIONS = {
  ...STANDARD_ACTIONS,
  fire1: { label: 'Fire 1', keys: ['Space'], pad: ['button0'], contexts: ['play'], player: 0 },
  fire2: { label: 'Fire 2', keys: ['Enter'], pad: ['button0'], contexts: ['play'], player: 1 },
  flap: { label: 'Flap', keys: [], pad: [], contexts: ['play'], anyKey: true },
};

function playing() {
  const controls = new Controls(ACTIONS);
  controls.context = 'play';
  return controls;
}

function nextTick(controls, id) {
  controls.tick();
  return ['held', 'pressed', 'released'].filter((edge) => controls[edge](id)).join(' ');
}

test.each([
  ['Escape', [0x01], [0x81]],
  ['KeyW', [0x11], [0x91]],
  ['Enter', [0x1c], [0x9c]],
  ['KeyA', [0x1e], [0x9e]],
  ['Space', [0x39], [0xb9]],
  ['F10', [0x44], [0xc4]],
  ['NumpadDecimal', [0x53], [0xd3]],
  ['ArrowUp', [0xe0, 0x48], [0xe0, 0xc8]],
  ['Delete', [0xe0, 0x53], [0xe0, 0xd3]],
])('%s has its set-1 make and break codes', (code, make, release) => {
  expect([true, false].map((down) => scancodeBytes(scancodeOf(code), down))).toEqual([make, release]);
});

test('an extended key is another key than its twin on the keypad', () => {
  const matrix = new ScancodeMatrix();
  for (const byte of [0xe0, 0x48, 0x48, 0xc8]) matrix.feed(byte);
  matrix.tick();
  matrix.tick();
  expect([matrix.held(0xe048), matrix.held(0x48)]).toEqual([true, false]);
});

test('a key is pressed for one tick, held until it is released, and repeats change nothing', () => {
  const controls = playing();
  controls.key('Space', true);
  expect(nextTick(controls, 'fire1')).toBe('held pressed');
  controls.key('Space', true, true);
  expect(nextTick(controls, 'fire1')).toBe('held');
  controls.releaseAll();
  expect([nextTick(controls, 'fire1'), nextTick(controls, 'fire1')]).toEqual(['released', '']);
});

test('a tap shorter than a tick counts once', () => {
  const controls = playing();
  controls.key('Space', true);
  controls.key('Space', false);
  expect([nextTick(controls, 'fire1'), nextTick(controls, 'fire1')]).toEqual(['held pressed released', '']);
});

test('a key means what is live in the context, and any key leaves out those of the browser', () => {
  expect(new Controls(ACTIONS).key('Space', true)).toEqual(['confirm']);
  expect(['Space', 'KeyQ', 'KeyP', 'F5', 'Tab'].map((code) => playing().key(code, true))).toEqual([
    ['fire1'],
    ['flap'],
    ['pause'],
    [],
    [],
  ]);
});

test("a player's action hears only that player's gamepad", () => {
  const controls = playing();
  expect(controls.pad({ player: 1, control: 'button0', change: 'down' })).toEqual(['fire2']);
  controls.tick();
  expect([controls.held('fire1'), controls.held('fire2'), controls.held('fire2', 'keyboard')]).toEqual([
    false,
    true,
    false,
  ]);
});

test('a control is refused only for actions that are live at once', () => {
  const rival = (id, control) => conflictOf(ACTIONS, id, control)?.label;
  expect([
    rival('fire1', { key: 'Enter' }),
    rival('fire1', { key: 'KeyP' }),
    rival('fire1', { key: 'ArrowUp' }),
  ]).toEqual(['Fire 2', 'Pause', undefined]);
  expect([rival('fire1', { pad: 'button0' }), rival('flap', { pad: 'button0' })]).toEqual([undefined, 'Fire 1']);
});

test('rebinding replaces the keys, but Esc always pauses', () => {
  const { fire1, pause } = withRebindings(
    ACTIONS,
    rebind(rebind({}, 'fire1', { key: 'KeyF' }), 'pause', { key: 'KeyO' }),
  );
  expect([fire1.keys, fire1.pad, pause.keys]).toEqual([['KeyF'], ['button0'], ['Escape', 'KeyO']]);
});

test("labels show the player's own keys", () => {
  const azerty = new Map([['KeyW', 'z']]);
  expect([keyLabel('KeyW', azerty), keyLabel('KeyW'), keyLabel('ShiftLeft', azerty)]).toEqual(['Z', 'W', 'Shift Left']);
});
