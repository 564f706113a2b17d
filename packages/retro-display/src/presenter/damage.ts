import { type Rect, rect, union } from '@retro/core';
import type { Sprite } from '../frame.ts';
import type { Surface } from '../surface.ts';

function areaOf({ surface, x, y }: Sprite, part: Rect = surface.bounds): Rect {
  return rect(x + part.x, y + part.y, part.width, part.height);
}

/** One rectangle around all that differs between two lists of sprites, or nothing if they look the same. */
export function damageBetween(
  before: readonly Sprite[],
  after: readonly Sprite[],
  redrawnPartOf: (surface: Surface) => Rect | undefined,
): Rect | undefined {
  let damage: Rect | undefined;
  const add = (area: Rect): void => {
    damage = damage ? union(damage, area) : area;
  };
  for (let index = 0; index < Math.max(before.length, after.length); index++) {
    const old = before[index];
    const now = after[index];
    if (old && now && old.surface === now.surface && old.x === now.x && old.y === now.y) {
      const part = redrawnPartOf(now.surface);
      if (part) add(areaOf(now, part));
      continue;
    }
    if (old) add(areaOf(old));
    if (now) add(areaOf(now));
  }
  return damage;
}
