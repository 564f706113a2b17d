// biome-ignore-all lint/style/noNonNullAssertion: the typed arrays are sized for every index that is used

// What a stone on an empty point would make along one line, from nothing up to five.
const DEAD = 0;
const ONE = 1;
const OPEN_ONE = 2;
const TWO = 3;
const NARROW_TWO = 4;
const OPEN_TWO = 5;
const WIDE_TWO = 6;
const THREE = 7;
const SPLIT_THREE = 8;
const OPEN_THREE = 9;
const FOUR = 10;
const OPEN_FOUR = 11;
const FIVE = 12;
export const PATTERNS = 13;

// What it would threaten along all four lines together.
const NO_THREAT = 0;
export const BUILDS = 1;
export const MAKES_TWO_THREES = 2;
export const MAKES_LONE_FOUR = 3;
/** A four, and something on another line for the next threat to use. */
export const MAKES_FOUR = 4;
export const MAKES_FOUR_THREE = 5;
/** An open four, or two fours. */
export const MAKES_OPEN_FOUR = 6;
export const MAKES_FIVE = 7;
export const THREATS = 8;

/** The pattern one stone short of the best that can follow, given in how many ways it can. */
function patternBefore(best: number, ways: number): number {
  if (best === FIVE) return ways > 1 ? OPEN_FOUR : FOUR;
  if (best === OPEN_FOUR) return ways > 1 ? OPEN_THREE : SPLIT_THREE;
  if (best === FOUR) return THREE;
  if (best >= SPLIT_THREE) return ways > 3 ? WIDE_TWO : ways > 2 ? OPEN_TWO : NARROW_TWO;
  if (best === THREE) return TWO;
  if (best >= NARROW_TWO) return OPEN_ONE;
  return best === TWO ? ONE : DEAD;
}

/** `own` and `blocked` are the four points on either side, a bit each. `known` holds patterns plus one. */
function classify(own: number, blocked: number, known: Uint8Array): number {
  const key = own | (blocked << 8);
  if (known[key] === 0) {
    let best = DEAD;
    let ways = 0;
    const five = [0, 1, 2, 3, 4].some((shift) => ((own >> shift) & 15) === 15);
    for (let point = 1; point < 256 && !five; point <<= 1) {
      if ((own | blocked) & point) continue;
      const next = classify(own | point, blocked, known);
      const kind = next === OPEN_THREE ? SPLIT_THREE : next;
      if (kind > best) [best, ways] = [kind, 0];
      if (kind === best) ways++;
    }
    known[key] = 1 + (five ? FIVE : patternBefore(best, ways));
  }
  return known[key]! - 1;
}

/** By Black's eight neighbours, then White's, with the edge as both: Black's pattern, and White's in the high nibble. */
export function linePatterns(): Uint8Array {
  const known = new Uint8Array(1 << 16);
  const patterns = new Uint8Array(1 << 16);
  for (let key = 0; key < patterns.length; key++) {
    const black = key & 255;
    const white = key >> 8;
    patterns[key] = classify(black & ~white, white, known) | (classify(white & ~black, black, known) << 4);
  }
  return patterns;
}

/** From the two best of a point's four patterns. */
export function threatOf(best: number, second: number): number {
  if (best === FIVE) return MAKES_FIVE;
  if (best === OPEN_FOUR || second === FOUR) return MAKES_OPEN_FOUR;
  if (best === FOUR && second >= SPLIT_THREE) return MAKES_FOUR_THREE;
  if (best === FOUR) return second >= NARROW_TWO ? MAKES_FOUR : MAKES_LONE_FOUR;
  if (second >= SPLIT_THREE) return MAKES_TWO_THREES;
  return best >= NARROW_TWO ? BUILDS : NO_THREAT;
}
