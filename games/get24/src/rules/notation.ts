import type { Term } from './solver.ts';

function isSum({ step }: Term): boolean {
  return step?.operator === '+' || step?.operator === '-';
}

/** With only the brackets that it needs. */
export function formatTerm({ top, step }: Term): string {
  if (!step) return String(top);
  const { operator, left, right } = step;
  const part = (term: Term, bracketed: boolean): string => (bracketed ? `(${formatTerm(term)})` : formatTerm(term));
  const rightNeeds = operator === '/' ? right.step !== undefined : operator !== '+' && isSum(right);
  return part(left, (operator === '*' || operator === '/') && isSum(left)) + operator + part(right, rightNeeds);
}

/** With brackets round every step, as the original's data has it. */
export function formatBracketed({ top, step }: Term): string {
  return step ? `(${formatBracketed(step.left)}${step.operator}${formatBracketed(step.right)})` : String(top);
}

/** As a card game prints it. The parser reads this form too. */
export function prettified(expression: string): string {
  return expression.replaceAll('*', '×').replaceAll('/', '÷');
}
