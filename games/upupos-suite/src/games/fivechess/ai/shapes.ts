// biome-ignore-all lint/style/noNonNullAssertion: the typed arrays are sized for every index that is used
import { PATTERNS, threatOf } from './patterns.ts';
import type { PairWeights, Weights } from './weights.ts';

// A point's shape, for one side, is its four line patterns in a nibble each. These are the facts kept of every shape.
export const THREAT = 0;
export const WORTH_TO_MOVER = 1;
export const WORTH_TO_WAITER = 2;
export const URGE_TO_PLAY = 3;
export const URGE_TO_BLOCK = 4;
export const FACTS = 8;

function sumOfPairs(weights: PairWeights, [first, second, third, fourth]: Uint8Array): number {
  const pair = (low: number, high: number): number => weights[high]?.[low] ?? 0;
  return (
    pair(first!, second!) +
    pair(first!, third!) +
    pair(first!, fourth!) +
    pair(second!, third!) +
    pair(second!, fourth!) +
    pair(third!, fourth!)
  );
}

/** By shape × FACTS + fact. A shape weighs the sum of its six pairs of patterns. */
export function shapeFacts(weights: Weights): Int16Array {
  const facts = new Int16Array(FACTS << 16);
  const lines = new Uint8Array(4);
  for (let shape = 0; shape < 1 << 16; shape++) {
    for (let line = 0; line < 4; line++) lines[line] = (shape >> (4 * line)) & 15;
    if (lines.sort()[3]! >= PATTERNS) continue;
    const at = shape * FACTS;
    // The order of the lines makes no difference, and this order of them came first.
    const twin = ((lines[0]! << 12) | (lines[1]! << 8) | (lines[2]! << 4) | lines[3]!) * FACTS;
    if (twin < at) {
      facts.copyWithin(at, twin, twin + FACTS);
      continue;
    }
    facts[at + THREAT] = threatOf(lines[3]!, lines[2]!);
    facts[at + WORTH_TO_MOVER] = sumOfPairs(weights.mover, lines);
    facts[at + WORTH_TO_WAITER] = sumOfPairs(weights.waiter, lines);
    facts[at + URGE_TO_PLAY] = sumOfPairs(weights.play, lines);
    facts[at + URGE_TO_BLOCK] = sumOfPairs(weights.block, lines);
  }
  return facts;
}
