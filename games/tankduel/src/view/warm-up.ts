import { itemAt, range } from '@retro/core';
import type { Sprite, Surface } from '@retro/display';
import { PLAYERS } from '../rules/arena.ts';
import { HEADINGS } from '../rules/headings.ts';
import {
  FLASH_FRAMES,
  flashSprite,
  HOTTEST,
  PUFF_RADII,
  puffSprite,
  RING_FRAMES,
  ringSprite,
  SPARK_FRAMES,
  shellSprite,
  sparkSprite,
  TAIL_LENGTHS,
} from './effect-art.ts';
import { ANGLES_PER_HEADING, looseTurretSprite, TREAD_FRAMES, tankSprite, wreckSprite } from './tank-art.ts';

const OUT_OF_SIGHT = -1000;

/**
 * Painting a sprite and making its texture cost more than a whole frame of play, and an explosion needs dozens at
 * once. Showing them in turn, out of sight, spreads that work out and keeps their textures from being dropped.
 */
export class WarmUp {
  private readonly painters: readonly (() => Surface)[];
  private next = 0;

  constructor(shadow: number) {
    const forEachHeading = (frames: number, paint: (heading: number, frame: number) => Surface): (() => Surface)[] =>
      HEADINGS.flatMap((heading) => range(frames).map((frame) => () => paint(heading, frame)));
    this.painters = [
      ...PLAYERS.flatMap((player) => [
        ...forEachHeading(TREAD_FRAMES, (heading, tread) =>
          tankSprite(player, heading * ANGLES_PER_HEADING, tread, 0, 1, shadow),
        ),
        ...forEachHeading(ANGLES_PER_HEADING - 1, (heading, swing) =>
          tankSprite(player, heading * ANGLES_PER_HEADING + swing + 1, 0, 0, 1, shadow),
        ),
        ...forEachHeading(1, (heading) => wreckSprite(player, heading * ANGLES_PER_HEADING, shadow)),
        ...forEachHeading(1, (heading) => looseTurretSprite(player, heading * ANGLES_PER_HEADING, shadow)),
      ]),
      ...forEachHeading(TAIL_LENGTHS.length, (heading, tail) => shellSprite(heading, itemAt(TAIL_LENGTHS, tail))),
      ...forEachHeading(FLASH_FRAMES, flashSprite),
      ...forEachHeading(SPARK_FRAMES, sparkSprite),
      ...PUFF_RADII.flatMap((radius) => range(HOTTEST + 1).map((heat) => () => puffSprite(radius, heat))),
      ...range(RING_FRAMES).map((frame) => () => ringSprite(frame)),
    ];
  }

  take(count: number): Sprite[] {
    return range(count).map(() => {
      const paint = itemAt(this.painters, this.next++ % this.painters.length);
      return { surface: paint(), x: OUT_OF_SIGHT, y: OUT_OF_SIGHT };
    });
  }
}
