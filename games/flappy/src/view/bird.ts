import { clamp, itemAt, range } from '@retro/core';
import { paintSprite, type Sprite, Surface, spriteCentredAt, TRANSPARENT } from '@retro/display';
import { puffin } from '../generated/puffin.ts';
import { type Bird, GRAVITY, SKY_HEIGHT, ticksSinceFlap } from '../rules/flight.ts';
import type { State } from '../rules/rules.ts';
import { INK } from './colours.ts';
import { WATERLINE } from './stage.ts';
import { speckle } from './strips.ts';

/** The sheet has a row for wings up, level and down, each from climbing to diving, and then a row of tumbles. */
const TILTS = 8;
const LEVEL_TILT = 2;
const WING_BEAT = [2, 2, 1, 0, 0, 1, 2, 1, 0];
const TICKS_A_WING_FRAME = 3;

function frameOf(bird: Bird): number {
  const wing = WING_BEAT[Math.floor(ticksSinceFlap(bird) / TICKS_A_WING_FRAME)] ?? 1;
  const tilt = bird.velocity < 1 ? 1.8 + bird.velocity * 0.7 : 1.4 + bird.velocity * 1.1;
  return wing * TILTS + clamp(Math.round(tilt), 0, TILTS - 1);
}

export function birdSurface(bird: Bird): Surface {
  return itemAt(puffin, frameOf(bird));
}

export function hoveringSurface(beat: number): Surface {
  return itemAt(puffin, itemAt([0, 1, 2, 1], beat % 4) * TILTS + LEVEL_TILT);
}

/** The bird in pale blues, with every other pixel of its dark parts left out. */
const ghosts = puffin.map((frame) =>
  paintSprite(frame, (x, y) => {
    const colour = frame.get(x, y);
    if (colour === TRANSPARENT) return TRANSPARENT;
    if (colour === INK.black) return INK.teal;
    if (colour > INK.steel) return colour > INK.white ? INK.aqua : INK.ice;
    return (x + y) % 2 === 0 ? INK.ice : TRANSPARENT;
  }),
);

export function ghostSurface(bird: Bird): Surface {
  return itemAt(ghosts, frameOf(bird));
}

const PUFFS = [1.6, 2.6, 3.4, 3.9].map((radius, age) =>
  paintSprite({ width: 8, height: 8 }, (x, y) => {
    const out = Math.hypot(x - 3.5, (y - 3.5) * 1.2);
    return out < radius && out > age * 1.05 - 0.5 && (age < 3 || (x + y) % 2 === 0) ? INK.white : TRANSPARENT;
  }),
);

/** The breath of air that the last flap left behind. */
export function puffSprites(bird: Bird, x: number): Sprite[] {
  const age = ticksSinceFlap(bird);
  const surface = PUFFS[Math.floor(age / 4)];
  const flappedAtY = bird.y - bird.velocity * age + (GRAVITY * age * age) / 2;
  return surface ? [spriteCentredAt(surface, x - 8 - age * 1.2, flappedAtY + 8)] : [];
}

const FEATHERS = [INK.white, INK.steel, INK.pale].map((colour) =>
  paintSprite({ width: 4, height: 3 }, (x, y) => (Math.abs(x + y - 2.5) < 1 ? colour : TRANSPARENT)),
);
const DROPS = [INK.white, INK.ice].map((colour) => new Surface(2, 2, colour));

const BOUNCE = -1.6;
const FEATHER_TICKS = 50;
const SPLASH_TICKS = 46;
/** Where a bird that has come down floats. */
const AFLOAT_Y = WATERLINE - 1;

/** The ticks from the end of a run until the bird is in the water. */
export function ticksToSplash({ bird, ending }: State): number {
  if (ending === 'bottom') return 0;
  const drop = Math.max(0, SKY_HEIGHT - bird.y);
  return Math.ceil((Math.sqrt(BOUNCE * BOUNCE + 2 * GRAVITY * drop) - BOUNCE) / GRAVITY);
}

export function ticksToRest(state: State): number {
  return ticksToSplash(state) + SPLASH_TICKS;
}

/** The bird tumbles back in a burst of feathers, splashes down and bobs up. `age` is in ticks. */
export function crashSprites(state: State, birdX: number, age: number): Sprite[] {
  const wet = age - ticksToSplash(state);
  const x = birdX - 0.3 * Math.min(age, ticksToSplash(state));
  const feathers = range(state.ending === 'obstacle' && age < FEATHER_TICKS ? 10 : 0).map((feather) => {
    const out = (10 + 22 * speckle(feather, 1)) * (1 - 0.92 ** age);
    const sway = 2 * Math.sin(age / 5 + feather);
    const y = state.bird.y + out * Math.sin(feather * 2.4) + age * age * 0.006;
    return spriteCentredAt(itemAt(FEATHERS, feather % 3), birdX + out * Math.cos(feather * 2.4) + sway, y);
  });
  if (wet < 0) {
    const y = state.bird.y + BOUNCE * age + (GRAVITY * age * age) / 2;
    return [spriteCentredAt(itemAt(puffin, 3 * TILTS + (Math.floor(age / 5) % TILTS)), x, y), ...feathers];
  }
  const drops = range(wet < SPLASH_TICKS ? 14 : 0).map((drop) => {
    const y = WATERLINE + 4 - (1.2 + 1.3 * speckle(drop, 2)) * wet + (GRAVITY * wet * wet) / 2;
    return spriteCentredAt(itemAt(DROPS, drop % 2), x + (drop - 6.5) * (0.8 + wet * 0.09), Math.min(y, SKY_HEIGHT));
  });
  const sunk = 18 * (1 - Math.min(1, wet / SPLASH_TICKS)) ** 2;
  return [spriteCentredAt(itemAt(puffin, 3 * TILTS), x, AFLOAT_Y + sunk), ...feathers, ...drops];
}
