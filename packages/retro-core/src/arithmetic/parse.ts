import { itemAt } from '../numbers.ts';
import { ExpressionError, type Token, tokenise } from './tokens.ts';

export const MAX_EXPRESSION_LENGTH = 2_000;
const MAX_EXPRESSION_DEPTH = 100;

export type Operator = '+' | '-' | '*' | '/';

export type Expression =
  | { readonly kind: 'number'; readonly text: string; readonly position: number }
  | { readonly kind: 'sign'; readonly negative: boolean; readonly operand: Expression; readonly position: number }
  | {
      readonly kind: 'operation';
      readonly operator: Operator;
      readonly left: Expression;
      readonly right: Expression;
      readonly position: number;
    };

class Parser {
  private index = 0;
  private depth = 0;

  constructor(private readonly tokens: readonly Token[]) {}

  private get next(): Token {
    return itemAt(this.tokens, this.index);
  }

  whole(): Expression {
    const expression = this.sum();
    if (this.next.text === ')') throw new ExpressionError('Unmatched bracket', this.next.position);
    this.expectEnd('');
    return expression;
  }

  private sum(): Expression {
    return this.chain(['+', '-'], () => this.chain(['*', '/'], () => this.operand()));
  }

  private chain(operators: readonly Operator[], part: () => Expression): Expression {
    let left = part();
    for (;;) {
      const { text, position } = this.next;
      const operator = operators.find((candidate) => candidate === text);
      if (!operator) return left;
      this.index++;
      left = { kind: 'operation', operator, left, right: part(), position };
    }
  }

  private operand(): Expression {
    const { text, position } = this.next;
    if (['', ')', '*', '/'].includes(text)) throw new ExpressionError('A number is missing', position);
    this.index++;
    if (text === '-' || text === '+') {
      return { kind: 'sign', negative: text === '-', operand: this.nested(position, () => this.operand()), position };
    }
    if (text !== '(') return { kind: 'number', text, position };
    const inner = this.nested(position, () => this.sum());
    if (this.next.text === '') throw new ExpressionError('Unmatched bracket', position);
    this.expectEnd(')');
    this.index++;
    return inner;
  }

  private nested(position: number, part: () => Expression): Expression {
    if (++this.depth > MAX_EXPRESSION_DEPTH) {
      throw new ExpressionError(`Nested more than ${MAX_EXPRESSION_DEPTH} deep`, position);
    }
    const inner = part();
    this.depth--;
    return inner;
  }

  private expectEnd(text: string): void {
    if (this.next.text !== text) throw new ExpressionError('An operator is missing', this.next.position);
  }
}

/** Reads `+ - * /`, brackets, signs and decimals, typed in any of their usual forms. */
export function parseExpression(source: string): Expression {
  if (source.length > MAX_EXPRESSION_LENGTH) {
    throw new ExpressionError(`Longer than ${MAX_EXPRESSION_LENGTH} characters`, MAX_EXPRESSION_LENGTH);
  }
  return new Parser(tokenise(source)).whole();
}
