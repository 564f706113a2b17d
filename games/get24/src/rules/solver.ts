import { itemAt, type Operator } from '@retro/core';
import { GOAL, type Hand, sorted } from './hands.ts';

/** A number of the hand, or two terms joined. Its value is exactly `top / bottom`, and never negative. */
export interface Term {
  readonly top: number;
  readonly bottom: number;
  readonly step: { readonly operator: Operator; readonly left: Term; readonly right: Term } | undefined;
}

/** Adds every way of joining two terms. A solution through a negative value is one of these with its signs moved. */
function join(first: Term, second: Term, terms: Term[]): void {
  const firstScaled = first.top * second.bottom;
  const secondScaled = second.top * first.bottom;
  const bottom = first.bottom * second.bottom;
  const left = firstScaled >= secondScaled ? first : second;
  const right = left === first ? second : first;
  terms.push(
    { top: firstScaled + secondScaled, bottom, step: { operator: '+', left, right } },
    { top: Math.abs(firstScaled - secondScaled), bottom, step: { operator: '-', left, right } },
    { top: first.top * second.top, bottom, step: { operator: '*', left, right } },
  );
  if (isDivisor(second))
    terms.push({ top: firstScaled, bottom: secondScaled, step: { operator: '/', left: first, right: second } });
  if (isDivisor(first))
    terms.push({ top: secondScaled, bottom: firstScaled, step: { operator: '/', left: second, right: first } });
}

/** Dividing by one would only repeat multiplying by it. */
function isDivisor({ top, bottom }: Term): boolean {
  return top !== 0 && top !== bottom;
}

function joinAll(firsts: readonly Term[], seconds: readonly Term[], terms: Term[] = []): Term[] {
  for (const first of firsts) for (const second of seconds) join(first, second, terms);
  return terms;
}

/** Like `joinAll` for the last step, where nearly every pair fails: it builds terms only for those that can reach the goal. */
function joinToGoal(firsts: readonly Term[], seconds: readonly Term[], terms: Term[]): void {
  for (const first of firsts) {
    for (const second of seconds) {
      const one = first.top * second.bottom;
      const other = second.top * first.bottom;
      const goal = GOAL * first.bottom * second.bottom;
      const reaches =
        one + other === goal ||
        Math.abs(one - other) === goal ||
        first.top * second.top === goal ||
        one === GOAL * other ||
        other === GOAL * one;
      if (reaches) join(first, second, terms);
    }
  }
}

/** Unrelated values that stand in for the numbers from 2 to 13. */
const STAND_INS = [0, 1, 2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37].map((prime, index) =>
  index < 2 ? index : Math.sqrt(prime) + 1 / Math.sqrt(prime + 41),
);

/** Terms that are rearrangements of each other stay equal when the numbers are swapped for any others. */
function fingerprint({ top, step }: Term): number {
  if (!step) return STAND_INS[top] as number;
  const left = fingerprint(step.left);
  const right = fingerprint(step.right);
  return step.operator === '+'
    ? left + right
    : step.operator === '-'
      ? left - right
      : step.operator === '*'
        ? left * right
        : left / right;
}

/** How hard a term is to work out in the head: fractions most, then large values, division and subtraction. */
export function effortOf({ top, bottom, step }: Term): number {
  if (!step) return 0;
  const own =
    (top % bottom === 0 ? 0 : 100) +
    (top > 36 * bottom ? 4 : 0) +
    (step.operator === '/' ? 3 : step.operator === '-' ? 1 : 0);
  return own + effortOf(step.left) + effortOf(step.right);
}

/** The distinct solutions, each in its easiest form, the easiest first. */
export function solve(cards: Hand): Term[] {
  const hand = sorted(cards);
  const card = (index: number): Term[] => [{ top: itemAt(hand, index), bottom: 1, step: undefined }];
  const [a, b, c, d] = [card(0), card(1), card(2), card(3)];
  const [ab, ac, ad, bc, bd, cd] = [
    joinAll(a, b),
    joinAll(a, c),
    joinAll(a, d),
    joinAll(b, c),
    joinAll(b, d),
    joinAll(c, d),
  ];
  const candidates: Term[] = [];
  joinToGoal(ab, cd, candidates);
  joinToGoal(ac, bd, candidates);
  joinToGoal(ad, bc, candidates);
  joinToGoal(d, joinAll(ab, c, joinAll(ac, b, joinAll(bc, a))), candidates);
  // A last card that equals its neighbour would find the same again.
  if (hand[2] !== hand[3]) joinToGoal(c, joinAll(ab, d, joinAll(ad, b, joinAll(bd, a))), candidates);
  if (hand[1] !== hand[2]) joinToGoal(b, joinAll(ac, d, joinAll(ad, c, joinAll(cd, a))), candidates);
  if (hand[0] !== hand[1]) joinToGoal(a, joinAll(bc, d, joinAll(bd, c, joinAll(cd, b))), candidates);

  const found: { term: Term; print: number; effort: number }[] = [];
  for (const term of candidates) {
    if (term.top !== GOAL * term.bottom) continue;
    const solution = { term, print: fingerprint(term), effort: effortOf(term) };
    const twin = found.find(({ print }) => Math.abs(print - solution.print) < 1e-9);
    if (!twin) found.push(solution);
    else if (solution.effort < twin.effort) found[found.indexOf(twin)] = solution;
  }
  return found.sort((first, second) => first.effort - second.effort).map(({ term }) => term);
}
