import { intersection, type Rect, rect, union } from '@retro/core';
import type { Sprite } from '../frame.ts';
import type { Surface } from '../surface.ts';

function areaOf({ surface, x, y }: Sprite, part: Rect = surface.bounds): Rect {
  return rect(x + part.x, y + part.y, part.width, part.height);
}

/** One rectangle around all that differs between two lists of sprites, or nothing if that is most of the picture. */
export function damageBetween(
  before: readonly Sprite[],
  after: readonly Sprite[],
  surfaces: { redrawnPartOf(surface: Surface): Rect | undefined },
  picture: Rect,
): Rect | undefined {
  let damage: Rect | undefined;
  const add = (area: Rect): void => {
    const visible = intersection(area, picture);
    if (visible) damage = damage ? union(damage, visible) : visible;
  };
  for (let index = 0; index < Math.max(before.length, after.length); index++) {
    const old = before[index];
    const now = after[index];
    if (old && now && old.surface === now.surface && old.x === now.x && old.y === now.y) {
      const part = surfaces.redrawnPartOf(now.surface);
      if (part) add(areaOf(now, part));
    } else {
      if (old) add(areaOf(old));
      if (now) add(areaOf(now));
    }
    if (damage && 2 * damage.width * damage.height > picture.width * picture.height) return undefined;
  }
  return damage ?? rect(0, 0, 0, 0);
}
