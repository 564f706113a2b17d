import { evaluate, parseExpression } from '@retro/core';
import { GOAL, type Hand } from './hands.ts';
import { formatTerm, prettified } from './notation.ts';
import { effortOf, solve, type Term } from './solver.ts';

export const DIFFICULTIES = ['Easy', 'Fair', 'Tricky', 'Hard', 'Fiendish'] as const;

/**
 * An index into `DIFFICULTIES`, from the easiest solution and whether it is the only one. Hands that need fractions
 * are fiendish. Hands with no solution are rated too, or the rating would give them away.
 */
export function difficultyOf(hand: Hand): number {
  const [easiest, another] = solve(hand);
  if (!easiest)
    return hand.reduce((sum, card) => sum + card) <= 9 ? 0 : 2 + (hand.reduce((sum, card) => sum + card) % 2);
  const effort = effortOf(easiest);
  if (effort >= 100) return 4;
  const endsInProduct = easiest.step?.operator === '*';
  return (effort >= 3 ? 2 : effort === 0 || endsInProduct ? 0 : 1) + (another ? 0 : 1);
}

const LAST_STEPS = { '+': 'an addition', '-': 'a subtraction', '*': 'a multiplication', '/': 'a division' } as const;

function valueText(term: Term): string {
  const text = evaluate(parseExpression(formatTerm(term))).toFraction();
  return text.includes('/') ? `(${text})` : text;
}

function firstStep(term: Term): Term {
  const inner = [term.step?.left, term.step?.right].find((part) => part?.step);
  return inner ? firstStep(inner) : term;
}

/** Each tells more than the one before. */
export function hintsFor(hand: Hand): string[] {
  const [easiest] = solve(hand);
  if (!easiest?.step) return [`Not every hand can make ${GOAL}.`, 'This hand has no solution. Say so with 0.'];
  const { operator, left, right } = easiest.step;
  return [
    `There is a solution. Its last step is ${LAST_STEPS[operator]}.`,
    `Aim for ${valueText(left)} ${prettified(operator)} ${valueText(right)}.`,
    `Start with ${prettified(formatTerm(firstStep(easiest)))}, and aim for ${valueText(left)} ${prettified(operator)} ${valueText(right)}.`,
  ];
}
