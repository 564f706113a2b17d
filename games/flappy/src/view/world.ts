import { type Frame, type Sprite, VGA_13H } from '@retro/display';
import { distanceAt } from '../rules/flight.ts';
import type { State } from '../rules/rules.ts';
import { coastSprites } from './coast.ts';
import { paletteAt } from './daylight.ts';
import { obstacleSprites } from './obstacles.ts';
import { farSeaSprites, nearSeaSprites } from './sea.ts';
import { skyBackground, skySprites } from './sky.ts';
import type { Stage } from './stage.ts';

export interface World {
  readonly stage: Stage;
  readonly state: State;
  /** In ticks, with a fraction. */
  readonly time: number;
  /** For reduced motion: the scenery stands still. */
  readonly calm?: boolean;
}

/** The scenery and the course. `actors` are above the course and can sink into the sea; `overlay` is above all. */
export function worldFrame(world: World, actors: readonly Sprite[], overlay: readonly Sprite[]): Frame {
  const { stage, state, time, calm } = world;
  const distance = distanceAt(time);
  const [scrolled, swaying] = calm ? [0, 0] : [distance, time];
  return {
    mode: VGA_13H,
    palette: paletteAt(time),
    background: skyBackground(stage.width, stage.height),
    sprites: [
      ...skySprites(stage, time, scrolled),
      ...coastSprites(stage, swaying, scrolled),
      ...farSeaSprites(stage, swaying, scrolled),
      ...obstacleSprites(state.mode, state.course.gates, distance - stage.birdX, stage.width),
      ...actors,
      ...nearSeaSprites(stage, swaying, scrolled),
      ...overlay,
    ],
  };
}
