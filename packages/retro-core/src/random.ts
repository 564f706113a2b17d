import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { itemAt } from './numbers.ts';

export type Seed = number | string;

/** Where a generator stands, as plain data that a game state can hold. */
export type RandomState = readonly number[];

/** Spreads a seed over the whole state, so that seeds 1 and 2 give unrelated games. */
function stateOf(seed: Seed): RandomState {
  const text = String(seed);
  return [0x243f6a88, 0x13198a2e, 0x299f31d0, 0x452821e6].map((salt) => {
    let hash = salt;
    for (let index = 0; index < text.length + 2; index++) {
      hash = Math.imul(hash ^ (text.charCodeAt(index) | 0), 0x85ebca6b);
      hash ^= hash >>> 15;
    }
    return hash;
  });
}

/** Seeded random numbers that are the same in every JavaScript engine. */
export class Random {
  private readonly generator: ReturnType<typeof xoroshiro128plusFromState>;

  constructor(from: Seed | RandomState) {
    this.generator = xoroshiro128plusFromState(typeof from === 'object' ? from : stateOf(from));
  }

  get state(): RandomState {
    return this.generator.getState().map((word) => word | 0);
  }

  /** Both ends included, without bias. */
  integer(min: number, max: number): number {
    return uniformInt(this.generator, min, max);
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return uniformFloat64(this.generator);
  }

  pick<Item>(items: readonly Item[]): Item {
    return itemAt(items, this.integer(0, items.length - 1));
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.integer(0, last);
      [result[last], result[other]] = [result[other] as Item, result[last] as Item];
    }
    return result;
  }
}
