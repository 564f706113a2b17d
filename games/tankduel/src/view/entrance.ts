/** In ticks: when every part of a screen has arrived. */
export const ENTRANCE_TIME = 44;

const TRAVEL_TIME = 22;
const STAGGER = 6;

/**
 * The share of its way that the large picture with that turn, from 0 to 3, has yet to come; nothing before it sets out.
 * Coming on one by one, they are painted in different frames, and none holds up the first.
 */
export function wayToCome(ticks: number, turn: number): number | undefined {
  const progress = (ticks - 2 - turn * STAGGER) / TRAVEL_TIME;
  return progress < 0 ? undefined : (1 - Math.min(1, progress)) ** 3;
}
