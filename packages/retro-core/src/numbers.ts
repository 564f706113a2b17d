export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}

export function lerp(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

/** The remainder that is never negative: `wrap(-1, 8)` is 7. */
export function wrap(value: number, length: number): number {
  return ((value % length) + length) % length;
}

export function range(length: number): number[] {
  // Many times as fast as `Array.from`, and views call this every frame.
  const numbers: number[] = [];
  for (let index = 0; index < Math.floor(length); index++) numbers.push(index);
  return numbers;
}

/** An item that the caller knows to be there. */
export function itemAt<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}

/** The choice `steps` after the current one, round the end of the list. */
export function nextChoice<Choice>(choices: readonly Choice[], current: Choice, steps = 1): Choice {
  return itemAt(choices, wrap(choices.indexOf(current) + steps, choices.length));
}

/** Seconds as `m:ss`. */
export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

/** Runs from 0 to 1 as `share` does, but starts and stops gently. */
export function eased(share: number): number {
  return share * share * (3 - 2 * share);
}
