import Fraction from 'fraction.js';
import type { Expression } from './parse.ts';
import { ExpressionError } from './tokens.ts';

const METHODS = { '+': 'add', '-': 'sub', '*': 'mul', '/': 'div' } as const;

/** The exact value. Dividing by zero throws an `ExpressionError` at that operator. */
export function evaluate(expression: Expression): Fraction {
  if (expression.kind === 'number') {
    const [whole = '', decimals = ''] = expression.text.split('.');
    return new Fraction(BigInt(whole + decimals), 10n ** BigInt(decimals.length));
  }
  if (expression.kind === 'sign') {
    const value = evaluate(expression.operand);
    return expression.negative ? value.neg() : value;
  }
  const left = evaluate(expression.left);
  const right = evaluate(expression.right);
  if (expression.operator === '/' && right.n === 0n) throw new ExpressionError('Division by zero', expression.position);
  return left[METHODS[expression.operator]](right);
}
