import type { Layout } from '@retro/cabinet/contract';
import type { Point, Size } from '@retro/core';
import { FIELD, type Wall } from '../rules/arena.ts';
import type { Pose } from '../rules/headings.ts';

/** How the field lies on the screen. */
export interface Orientation {
  readonly size: Size;
  pose(onField: Pose): Pose;
  wall(onField: Wall): Wall;
  /** The way back, for a pointer. */
  onField(onScreen: Point): Point;
}

export const LEVEL: Orientation = {
  size: FIELD,
  pose: (pose) => pose,
  wall: (wall) => wall,
  onField: (place) => place,
};

/** A quarter turn fills an upright phone. A tank's controls are relative to itself, so play is the same. */
const UPRIGHT: Orientation = {
  size: { width: FIELD.height, height: FIELD.width },
  pose: ({ x, y, heading }) => ({ x: y, y: FIELD.width - x, heading: (heading + 6) % 8 }),
  wall: ([left, top, right, bottom]) => [top, FIELD.width - right, bottom, FIELD.width - left],
  onField: ({ x, y }) => ({ x: FIELD.width - y, y: x }),
};

export function orientationFor({ kind }: Layout): Orientation {
  return kind === 'portrait' ? UPRIGHT : LEVEL;
}
