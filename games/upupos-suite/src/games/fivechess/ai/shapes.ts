// biome-ignore-all lint/style/noNonNullAssertion: the typed arrays are sized for every index that is used
import { PATTERNS, threatOf } from './patterns.ts';
import type { PairWeights, Weights } from './weights.ts';

/** By shape: a point's four line patterns for one side, in a nibble each. */
export interface ShapeTables {
  readonly threat: Uint8Array;
  /** To the side that moves, plus 65,536 times that to the side that waits, so that one sum adds both. */
  readonly worth: Int32Array;
  readonly urgeToPlay: Int16Array;
  readonly urgeToBlock: Int16Array;
}

const SHAPES = 1 << 16;

function sumOfPairs(weights: PairWeights, lines: Uint8Array): number {
  let sum = 0;
  for (let high = 1; high < 4; high++) {
    for (let low = 0; low < high; low++) sum += weights[lines[high]!]?.[lines[low]!] ?? 0;
  }
  return sum;
}

/** A shape weighs the sum of its six pairs of patterns. */
export function shapeTables({ mover, waiter, play, block }: Weights): ShapeTables {
  const threat = new Uint8Array(SHAPES);
  const worth = new Int32Array(SHAPES);
  const urgeToPlay = new Int16Array(SHAPES);
  const urgeToBlock = new Int16Array(SHAPES);
  const lines = new Uint8Array(4);
  for (let shape = 0; shape < SHAPES; shape++) {
    for (let line = 0; line < 4; line++) lines[line] = (shape >> (4 * line)) & 15;
    if (lines.sort()[3]! >= PATTERNS) continue;
    threat[shape] = threatOf(lines[3]!, lines[2]!);
    worth[shape] = sumOfPairs(mover, lines) + (sumOfPairs(waiter, lines) << 16);
    urgeToPlay[shape] = sumOfPairs(play, lines);
    urgeToBlock[shape] = sumOfPairs(block, lines);
  }
  return { threat, worth, urgeToPlay, urgeToBlock };
}
