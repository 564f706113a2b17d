import { cached, fillCircle, type Sprite, Surface, spriteCentredAt } from '@retro/display';
import { type Leg, placeOn } from '../rules/flight.ts';
import type { Orientation } from './orientation.ts';
import { INK } from './palette.ts';

const dot = cached((radius: number): Surface => {
  const sprite = new Surface(2 * radius + 2, 2 * radius + 2);
  const centre = { x: radius + 1, y: radius + 1 };
  fillCircle(sprite, centre, radius + 1, INK.night);
  fillCircle(sprite, centre, radius, radius > 3 ? INK.gold : INK.white);
  return sprite;
});

const TICKS_BETWEEN_DOTS = 3;

/** A shell's way as a dotted line, up to a time. Each rebound has a larger dot. */
export function pathSprites(legs: readonly Leg[], until: number, orientation: Orientation, scale = 1): Sprite[] {
  return legs.flatMap((leg) => {
    const dotAt = (time: number, radius: number): Sprite => {
      const { x, y } = orientation.pose({ ...placeOn(leg, time), heading: 0 });
      return spriteCentredAt(dot(radius), x * scale, y * scale);
    };
    const sprites: Sprite[] = [];
    for (let time = leg.start; time < Math.min(leg.end, until); time += TICKS_BETWEEN_DOTS) {
      sprites.push(dotAt(time, time === leg.start && time > 0 ? 4 : scale < 1 ? 1 : 2));
    }
    return sprites;
  });
}
