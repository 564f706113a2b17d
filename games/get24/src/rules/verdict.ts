import { type Expression, ExpressionError, evaluate, parseExpression, shortened } from '@retro/core';
import { GOAL, type Hand, sorted } from './hands.ts';
import { solve } from './solver.ts';

export interface Verdict {
  readonly kind: 'right' | 'malformed' | 'wrong-numbers' | 'wrong-value' | 'false-claim';
  readonly message: string;
  /** The character at fault. */
  readonly position?: number;
}

function numbersIn(expression: Expression): string[] {
  if (expression.kind === 'number') return [expression.text];
  return expression.kind === 'sign'
    ? numbersIn(expression.operand)
    : [...numbersIn(expression.left), ...numbersIn(expression.right)];
}

/** Throws an `ExpressionError` for text that is no expression. People like to finish with `=24`. */
export function parseAnswer(text: string): Expression {
  return parseExpression(text.trimEnd().replace(/[=＝]\s*(?:[2２][4４])?$/, ''));
}

export function judgeExpression(hand: Hand, expression: Expression): Verdict {
  if (numbersIn(expression).toSorted().join() !== hand.map(String).toSorted().join()) {
    return { kind: 'wrong-numbers', message: `Wrong numbers! Use ${sorted(hand).join(' ')}, each exactly once.` };
  }
  try {
    const value = evaluate(expression);
    if (value.equals(GOAL)) return { kind: 'right', message: `That makes ${GOAL}.` };
    return { kind: 'wrong-value', message: `Wrong Solution! That makes ${value.toFraction()}.` };
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    return { kind: 'wrong-value', message: 'Wrong Solution! That divides by zero.', position: error.position };
  }
}

/** `0` claims that the hand has no solution. */
export function judge(hand: Hand, answer: string): Verdict {
  if (answer.normalize('NFKC').trim() === '0') {
    return solve(hand).length === 0
      ? { kind: 'right', message: 'There is no solution.' }
      : { kind: 'false-claim', message: `Wrong Solution! This hand can make ${GOAL}.` };
  }
  try {
    return judgeExpression(hand, parseAnswer(answer));
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    return {
      kind: 'malformed',
      message: `Invalid expression! ${shortened(error.message, 40)}.`,
      position: error.position,
    };
  }
}
