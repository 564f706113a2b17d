// The patterns that people look for, short of chains.
import { bitCount, bitsOf, itemAt, lowestBit, range } from '@retro/core';
import {
  type Candidates,
  cellsHolding,
  type Finder,
  listed,
  listedCells,
  listedDigits,
  removalsFrom,
} from './deduction.ts';
import {
  ALL_DIGITS,
  BOXES,
  CELLS,
  COLUMNS,
  cellName,
  type Digits,
  digitsIn,
  peersOf,
  ROWS,
  sees,
  UNITS,
  type Unit,
} from './grid.ts';

export const hiddenSingle: Finder = (candidates) => {
  for (const { name, cells } of UNITS) {
    let once = 0;
    let twice = 0;
    for (const cell of cells) {
      twice |= once & (candidates[cell] as Digits);
      once |= candidates[cell] as Digits;
    }
    if (once === twice) continue;
    const digit = lowestBit(once & ~twice) + 1;
    const cell = itemAt(cellsHolding(candidates, cells, 1 << (digit - 1)), 0);
    return {
      placed: { cell, digit },
      removals: [],
      pattern: cells,
      reason: `in ${name}, only ${cellName(cell)} can take the ${digit}`,
    };
  }
  return undefined;
};

export const nakedSingle: Finder = (candidates) => {
  const cell = candidates.findIndex((digits) => bitCount(digits) === 1);
  if (cell < 0) return undefined;
  const digit = lowestBit(itemAt(candidates, cell)) + 1;
  const reason = `every digit but ${digit} is ruled out of ${cellName(cell)}`;
  return { placed: { cell, digit }, removals: [], pattern: peersOf(cell), reason };
};

function digitsAmong(candidates: Candidates, cells: readonly number[]): Digits {
  let digits = 0;
  for (const cell of cells) digits |= candidates[cell] as Digits;
  return digits;
}

/** A digit that one unit can have only where it crosses another is nowhere else in that other. */
function locked(homes: readonly Unit[], others: readonly Unit[]): Finder {
  const crossings = homes.flatMap((home) =>
    others.flatMap((other) => {
      const shared = home.cells.filter((cell) => other.cells.includes(cell));
      const restOf = ({ cells }: Unit): number[] => cells.filter((cell) => !shared.includes(cell));
      return shared.length === 0 ? [] : [{ home, other, shared, homeRest: restOf(home), otherRest: restOf(other) }];
    }),
  );
  return (candidates) => {
    for (const { home, other, shared, homeRest, otherRest } of crossings) {
      const digits =
        digitsAmong(candidates, shared) & ~digitsAmong(candidates, homeRest) & digitsAmong(candidates, otherRest);
      if (digits === 0) continue;
      const digit = digits & -digits;
      return {
        removals: removalsFrom(candidates, otherRest, digit),
        pattern: cellsHolding(candidates, shared, digit),
        reason: `the ${listedDigits(digit)} of ${home.name} must lie in ${other.name}`,
      };
    }
    return undefined;
  };
}

export const pointing: Finder = locked(BOXES, [...ROWS, ...COLUMNS]);
export const claiming: Finder = locked([...ROWS, ...COLUMNS], BOXES);

/**
 * Among nine sets, `size` that have only `size` members between them, and share one with a further set.
 * Naked subsets, hidden subsets and fish are all this pattern, with other sets.
 */
function closedGroup(
  sets: readonly number[],
  size: number,
  from = 0,
  chosen = 0,
  members = 0,
): [number, number] | undefined {
  if (bitCount(chosen) === size)
    return sets.some((set, index) => set & members && !((chosen >> index) & 1)) ? [chosen, members] : undefined;
  for (let index = from; index < 9; index++) {
    const set = sets[index] as number;
    if (set === 0 || bitCount(members | set) > size) continue;
    const group = closedGroup(sets, size, index + 1, chosen | (1 << index), members | set);
    if (group) return group;
  }
  return undefined;
}

/** Where in a unit a digit can go, with the unit's first cell as the lowest bit. */
function placesOf(candidates: Candidates, { cells }: Unit, digit: Digits): number {
  let places = 0;
  for (let place = 0; place < 9; place++)
    if ((candidates[cells[place] as number] as Digits) & digit) places |= 1 << place;
  return places;
}

function picked<Item>(items: readonly Item[], places: number): Item[] {
  return bitsOf(places).map((place) => itemAt(items, place));
}

const EACH_DIGIT = range(9).map((place) => 1 << place);

export function nakedSubset(size: number): Finder {
  return (candidates) => {
    for (const { name, cells } of UNITS) {
      const group = closedGroup(
        cells.map((cell) => candidates[cell] as Digits),
        size,
      );
      if (!group) continue;
      const [places, digits] = group;
      const pattern = picked(cells, places);
      const reason = `${listedCells(pattern)} use up the ${listedDigits(digits)} of ${name}`;
      return { removals: removalsFrom(candidates, picked(cells, ALL_DIGITS & ~places), digits), pattern, reason };
    }
    return undefined;
  };
}

export function hiddenSubset(size: number): Finder {
  return (candidates) => {
    for (const unit of UNITS) {
      const group = closedGroup(
        EACH_DIGIT.map((digit) => placesOf(candidates, unit, digit)),
        size,
      );
      if (!group) continue;
      const [digits, places] = group;
      const pattern = picked(unit.cells, places);
      const reason = `in ${unit.name}, ${listedDigits(digits)} fit only ${listedCells(pattern)}`;
      return { removals: removalsFrom(candidates, pattern, ~digits), pattern, reason };
    }
    return undefined;
  };
}

function namesOf(units: readonly Unit[]): string {
  const [kind] = itemAt(units, 0).name.split(' ');
  return `${kind}s ${listed(units.map(({ name }) => name.slice(-1)))}`;
}

export function fish(size: number): Finder {
  return (candidates) => {
    for (const [lines, across] of [
      [ROWS, COLUMNS],
      [COLUMNS, ROWS],
    ] as const) {
      for (const digit of EACH_DIGIT) {
        const group = closedGroup(
          lines.map((line) => placesOf(candidates, line, digit)),
          size,
        );
        if (!group) continue;
        const [bases, covers] = [picked(lines, group[0]), picked(across, group[1])];
        const pattern = cellsHolding(
          candidates,
          bases.flatMap(({ cells }) => cells),
          digit,
        );
        const others = covers.flatMap(({ cells }) => cells).filter((cell) => !pattern.includes(cell));
        const reason = `the ${listedDigits(digit)}s of ${namesOf(bases)} use up ${namesOf(covers)}`;
        return { removals: removalsFrom(candidates, others, digit), pattern, reason };
      }
    }
    return undefined;
  };
}

/** A pivot of two candidates (XY-wing) or three (XYZ-wing), and two cells that it sees with two each. */
export function wing(pivotSize: 2 | 3): Finder {
  return (candidates) => {
    for (let pivot = 0; pivot < CELLS; pivot++) {
      const own = candidates[pivot] as Digits;
      if (bitCount(own) !== pivotSize) continue;
      const tips = peersOf(pivot).filter((cell) => bitCount(candidates[cell] as Digits) === 2);
      for (const one of tips) {
        for (const other of tips) {
          const [first, second] = [candidates[one] as Digits, candidates[other] as Digits];
          const digit = first & second;
          if (one >= other || bitCount(digit) !== 1 || own !== (pivotSize === 2 ? first ^ second : first | second))
            continue;
          const seen = peersOf(one).filter((cell) => sees(cell, other) && (pivotSize === 2 || sees(cell, pivot)));
          const removals = removalsFrom(candidates, seen, digit);
          if (removals.length === 0) continue;
          const holders = listed([...(pivotSize === 3 ? ['it'] : []), cellName(one), cellName(other)], 'or');
          return {
            removals,
            pattern: [pivot, one, other],
            reason: `whatever ${cellName(pivot)} is, ${holders} is ${digitsIn(digit)[0]}`,
          };
        }
      }
    }
    return undefined;
  };
}
