import { range } from '@retro/core';
import { expect, test } from 'vitest';
import { Ticker } from './ticker.ts';

/** The ticks of each frame in a minute, with frame times rounded to a tenth of a millisecond as browsers give them. */
function ticksByFrame(rate, screenRate) {
  const ticker = new Ticker(rate);
  const time = (frame) => Math.round((frame * 10_000) / screenRate) / 10;
  return range(60 * screenRate).map((frame) => ticker.advance(time(frame + 1) - time(frame)));
}

test.each([50, 60, 70].flatMap((rate) => [30, 60, 120, 144].map((screen) => [rate, screen])))(
  '%i Hz keeps its speed on a %i Hz screen',
  (rate, screen) => {
    expect(ticksByFrame(rate, screen).reduce((sum, ticks) => sum + ticks)).toBe(60 * rate);
  },
);

test('a 60 Hz game ticks once in every frame of a 60 Hz screen', () => {
  expect(new Set(ticksByFrame(60, 60))).toEqual(new Set([1]));
});

test('a long gap is not caught up on', () => {
  expect(new Ticker(50).advance(60_000)).toBe(5);
});
