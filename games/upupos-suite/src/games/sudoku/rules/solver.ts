// Counts solutions by brute force, on bitboards.
// A band is three rows. For each digit and band, a 27-bit word holds the cells where that digit can still go.
import { bitCount, lowestBit, range } from '@retro/core';
import { CELLS, type Grid } from './grid.ts';

const WORDS = 27;
const WHOLE_BAND = 2 ** 27 - 1;
const ROW = 511;
const COLUMN = 1 | (1 << 9) | (1 << 18);
const BOX = 7 * COLUMN;

/** A position is 27 words at `9 * band + digit`, then each band's unsolved cells. Guesses stack positions. */
const POSITION = 32;
const UNSOLVED = WORDS;
const stack = new Int32Array(POSITION * (CELLS + 2));

/** Which of a row's three boxes hold a candidate. */
const BOXES_OF_ROW = Uint8Array.from(range(512), (row) => (row & 7 ? 1 : 0) | (row & 56 ? 2 : 0) | (row & 448 ? 4 : 0));

/** In a band a digit takes a different box in each row. By the rows' boxes: the cells that fit some such pairing. */
const PAIRABLE = Int32Array.from(range(512), (boxes) => {
  let cells = 0;
  for (const first of range(3)) {
    for (const turn of [1, 2]) {
      const pairing = [first, (first + turn) % 3, (first + 2 * turn) % 3];
      if (!pairing.every((box, row) => (boxes >> (3 * row + box)) & 1)) continue;
      for (const [row, box] of pairing.entries()) cells |= 7 << (9 * row + 3 * box);
    }
  }
  return cells;
});

/** By the columns that a digit has in one band: the cells it loses in the others, where a box has one column left. */
const CLAIMED = Int32Array.from(range(512), (columns) =>
  [7, 56, 448].reduce((cells, box) => (bitCount(columns & box) === 1 ? cells | ((columns & box) * COLUMN) : cells), 0),
);

const ALONE = Int32Array.from(range(512), (row) => (bitCount(row) === 1 ? row : 0));

/** The rest of a cell's row and box. */
const NEIGHBOURS = Int32Array.from(
  range(27),
  (place) => ((ROW << (place - (place % 9))) | (BOX << ((place % 9) - (place % 3)))) & ~(1 << place),
);

const firstSolution = new Int32Array(WORDS);
let found = 0;
let wanted = 0;

/** Follows up the words whose bits are set in `changed`. False on a contradiction. */
function propagate(at: number, changed: number): boolean {
  let pending = changed;
  while (pending !== 0) {
    const word = lowestBit(pending);
    pending &= pending - 1;
    let cells = stack[at + word] as number;
    const boxes =
      (BOXES_OF_ROW[cells & ROW] as number) |
      ((BOXES_OF_ROW[(cells >> 9) & ROW] as number) << 3) |
      ((BOXES_OF_ROW[cells >> 18] as number) << 6);
    cells &= PAIRABLE[boxes] as number;
    if (cells === 0) return false;
    stack[at + word] = cells;

    const claimed = CLAIMED[(cells | (cells >> 9) | (cells >> 18)) & ROW] as number;
    const below = word < 18 ? word + 9 : word - 18;
    const above = word < 9 ? word + 18 : word - 9;
    // The sign of a negated overlap tells whether there was one, with no branch to mispredict.
    pending |= (-((stack[at + below] as number) & claimed) >>> 31) << below;
    pending |= (-((stack[at + above] as number) & claimed) >>> 31) << above;
    (stack[at + below] as number) &= ~claimed;
    (stack[at + above] as number) &= ~claimed;

    const band = (word * 57) >> 9;
    const alone =
      (ALONE[cells & ROW] as number) |
      ((ALONE[(cells >> 9) & ROW] as number) << 9) |
      ((ALONE[cells >> 18] as number) << 18);
    const solved = alone & (stack[at + UNSOLVED + band] as number);
    if (solved === 0) continue;
    (stack[at + UNSOLVED + band] as number) ^= solved;
    for (let other = 9 * band; other < 9 * band + 9; other++) {
      const theirs = stack[at + other] as number;
      pending |= (-(theirs & solved) >>> 31) << other;
      stack[at + other] = theirs & ~solved;
    }
    stack[at + word] = cells;
    pending &= ~(1 << word);
  }
  return true;
}

/** Each band's cells with exactly two candidates, as `settle` last left them. */
const pairs = new Int32Array(3);

/** Propagates, and fills cells with one candidate, until nothing changes. False on a contradiction. */
function settle(at: number, changed: number): boolean {
  for (let pending = changed; pending !== 0; ) {
    if (!propagate(at, pending)) return false;
    pending = 0;
    for (let band = 0; band < 3; band++) {
      let once = 0;
      let twice = 0;
      let thrice = 0;
      for (let word = 9 * band; word < 9 * band + 9; word++) {
        const cells = stack[at + word] as number;
        thrice |= twice & cells;
        twice |= once & cells;
        once |= cells;
      }
      if (once !== WHOLE_BAND) return false;
      pairs[band] = twice & ~thrice;
      const singles = ~twice & (stack[at + UNSOLVED + band] as number);
      for (let word = 9 * band; singles !== 0 && word < 9 * band + 9; word++) {
        for (let own = singles & (stack[at + word] as number); own !== 0; own &= own - 1) {
          (stack[at + word] as number) &= ~(NEIGHBOURS[lowestBit(own)] as number);
          pending |= 1 << word;
        }
      }
    }
  }
  return true;
}

/** The cell with two candidates that has most unsolved cells around it, as `27 * band + place`; -1 if there is none. */
function bestPair(at: number): number {
  let best = -1;
  let bestReach = -1;
  for (let band = 0; band < 3; band++) {
    const unsolved = stack[at + UNSOLVED + band] as number;
    for (let cells = pairs[band] as number; cells !== 0; cells &= cells - 1) {
      const place = lowestBit(cells);
      const reach = bitCount(unsolved & (NEIGHBOURS[place] as number));
      if (reach <= bestReach) continue;
      best = 27 * band + place;
      bestReach = reach;
    }
  }
  return best;
}

/** A digit and a cell to try, as `32 * word + place`. */
function chooseGuess(at: number): number {
  const cell = bestPair(at);
  if (cell >= 0) {
    const place = cell % 27;
    let word = (cell - place) / 3;
    while ((((stack[at + word] as number) >> place) & 1) === 0) word++;
    return 32 * word + place;
  }
  // With no such cell, take the digit that has fewest places left in some row, column or box.
  let best = 0;
  let fewest = 10;
  const consider = (word: number, cells: number, count: number): void => {
    if (count < 2 || count >= fewest || cells === 0) return;
    best = 32 * word + lowestBit(cells);
    fewest = count;
  };
  for (let word = 0; word < WORDS && fewest > 2; word++) {
    const cells = stack[at + word] as number;
    for (let part = 0; part < 3; part++) {
      consider(word, cells & (ROW << (9 * part)), bitCount(cells & (ROW << (9 * part))));
      consider(word, cells & (BOX << (3 * part)), bitCount(cells & (BOX << (3 * part))));
    }
  }
  return best;
}

function search(at: number, changed: number): void {
  for (let pending = changed; settle(at, pending); ) {
    if (
      ((stack[at + UNSOLVED] as number) |
        (stack[at + UNSOLVED + 1] as number) |
        (stack[at + UNSOLVED + 2] as number)) ===
      0
    ) {
      if (found++ === 0) for (let word = 0; word < WORDS; word++) firstSolution[word] = stack[at + word] as number;
      return;
    }
    const guess = chooseGuess(at);
    const word = guess >> 5;
    const next = at + POSITION;
    for (let index = 0; index < UNSOLVED + 3; index++) stack[next + index] = stack[at + index] as number;
    (stack[next + word] as number) &= ~(NEIGHBOURS[guess & 31] as number);
    pending = 1 << word;
    search(next, pending);
    if (found >= wanted) return;
    (stack[at + word] as number) &= ~(1 << (guess & 31));
  }
}

/** How many solutions a grid has, counting no further than `limit`. */
export function countSolutions(grid: Grid, limit = 2): number {
  stack.fill(WHOLE_BAND, 0, POSITION);
  for (let band = 0; band < 3; band++) {
    const own = POSITION + 9 * band;
    let given = 0;
    stack.fill(0, own, own + 9);
    for (let place = 0; place < 27; place++) {
      const digit = grid.charCodeAt(27 * band + place) - 49;
      if (digit < 0) continue;
      given |= 1 << place;
      (stack[own + digit] as number) |= 1 << place;
      (stack[9 * band + digit] as number) &= ~(NEIGHBOURS[place] as number);
    }
    for (let digit = 0; digit < 9; digit++)
      (stack[9 * band + digit] as number) &= ~given | (stack[own + digit] as number);
    stack[UNSOLVED + band] = WHOLE_BAND & ~given;
  }
  found = 0;
  wanted = limit;
  search(0, WHOLE_BAND);
  return found;
}

const codes: number[] = new Array(CELLS).fill(0);

/** `solution` is the first that was found, and empty if there is none. */
export function solve(grid: Grid, limit = 2): { count: number; solution: Grid } {
  const count = countSolutions(grid, limit);
  if (count === 0) return { count, solution: '' };
  for (let word = 0; word < WORDS; word++) {
    const digit = word % 9;
    for (let cells = firstSolution[word] as number; cells !== 0; cells &= cells - 1)
      codes[3 * (word - digit) + lowestBit(cells)] = 49 + digit;
  }
  return { count, solution: String.fromCharCode(...codes) };
}
