import { songSeconds } from '@retro/audio';
import { expect, test } from 'vitest';
import { soundsOf, THEME } from './sounds.ts';

test('the voices of the theme are equally long', () => {
  expect(new Set(THEME.map(songSeconds)).size).toBe(1);
});

test('a gain rises and a loss falls', () => {
  for (const points of [-9, -5, -1, 1, 5, 9]) {
    const [song] = soundsOf({ type: 'number', player: 0, points });
    expect(Math.sign(song.at(-1).pitch - song[0].pitch)).toBe(Math.sign(points));
  }
});
