import { centreOf, type Direction, type Rect } from '@retro/core';

/** The gap between two spans; negative when they overlap. */
function gap(start: number, length: number, otherStart: number, otherLength: number): number {
  return Math.max(start - otherStart - otherLength, otherStart - start - length);
}

/** What an arrow key leads to: the closest thing that way, favouring what is in line. */
export function nearestInDirection<Item>(
  from: Rect,
  direction: Direction,
  items: readonly Item[],
  areaOf: (item: Item) => Rect,
): Item | undefined {
  const vertical = direction === 'up' || direction === 'down';
  const sign = direction === 'down' || direction === 'right' ? 1 : -1;
  const [along, across] = vertical ? (['y', 'x'] as const) : (['x', 'y'] as const);
  const [depth, breadth] = vertical ? (['height', 'width'] as const) : (['width', 'height'] as const);
  let best: { item: Item; cost: number } | undefined;
  for (const item of items) {
    const to = areaOf(item);
    if (sign * (centreOf(to)[along] - centreOf(from)[along]) < Math.max(from[depth], to[depth]) / 2) continue;
    const ahead = gap(from[along], from[depth], to[along], to[depth]);
    const aside = gap(from[across], from[breadth], to[across], to[breadth]);
    const offCentre = Math.abs(centreOf(to)[across] - centreOf(from)[across]);
    const cost = ahead + (aside >= 0 ? 3 * aside + 2 * from[depth] : 0) + offCentre / 100;
    if (!best || cost < best.cost) best = { item, cost };
  }
  return best?.item;
}

export function isDirection(name: string): name is Direction {
  return name === 'up' || name === 'down' || name === 'left' || name === 'right';
}
