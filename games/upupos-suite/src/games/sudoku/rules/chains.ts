import { bitCount, bitsOf, lowestBit } from '@retro/core';
import { type Candidates, cellsHolding, type Finder } from './deduction.ts';
import { CELLS, cellName, type Digits, peersOf, sees, unitsOf } from './grid.ts';

/** A digit in a cell, as `9 * cell + digit - 1`. */
type Claim = number;

/** A longer chain is beyond a person, and beyond a hint's few lines. */
const MAX_LINKS = 4;

function cellOf(claim: Claim): number {
  return Math.floor(claim / 9);
}

function exclude(one: Claim, other: Claim): boolean {
  return cellOf(one) === cellOf(other) ? one !== other : one % 9 === other % 9 && sees(cellOf(one), cellOf(other));
}

/** For each claim, those that it forces: it excludes one of only two digits for a cell, or of only two places. */
function consequences(candidates: Candidates): Map<Claim, Claim[]> {
  const forced = new Map<Claim, Claim[]>();
  for (let cell = 0; cell < CELLS; cell++)
    for (const place of bitsOf(candidates[cell] as Digits)) forced.set(9 * cell + place, []);
  for (const claim of forced.keys()) {
    const [cell, place] = [cellOf(claim), claim % 9];
    const others = (candidates[cell] as Digits) & ~(1 << place);
    const alternatives = bitCount(others) === 1 ? [9 * cell + lowestBit(others)] : [];
    for (const { cells } of unitsOf(cell)) {
      const places = cellsHolding(candidates, cells, 1 << place);
      if (places.length === 2) alternatives.push(9 * (places.find((other) => other !== cell) as number) + place);
    }
    if (alternatives.length === 0) continue;
    for (const rival of bitsOf(others)) forced.get(9 * cell + rival)?.push(...alternatives);
    for (const peer of peersOf(cell)) forced.get(9 * peer + place)?.push(...alternatives);
  }
  return forced;
}

/** The shortest run of forced claims from `start` to one that excludes it, if it has at most `links`. */
function refutation(forced: ReadonlyMap<Claim, readonly Claim[]>, start: Claim, links: number): Claim[] | undefined {
  const reached = new Set([start]);
  const chains = [[start]];
  for (const chain of chains) {
    for (const next of forced.get(chain.at(-1) as Claim) ?? []) {
      if (exclude(start, next)) return [...chain, next];
      if (chain.length < links && !reached.has(next)) chains.push([...chain, next]);
      reached.add(next);
    }
  }
  return undefined;
}

export const forcingChain: Finder = (candidates) => {
  const forced = consequences(candidates);
  for (let links = 2; links <= MAX_LINKS; links++) {
    for (const start of forced.keys()) {
      const chain = refutation(forced, start, links);
      if (!chain) continue;
      const [first, ...rest] = chain.map((claim) => `${cellName(cellOf(claim))}=${(claim % 9) + 1}`);
      return {
        removals: [{ cell: cellOf(start), digits: 1 << (start % 9) }],
        pattern: chain.map(cellOf),
        reason: `${first} would force ${rest.join(', then ')}: a clash`,
      };
    }
  }
  return undefined;
};
