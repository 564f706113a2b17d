import { ExpressionError, evaluate, parseExpression } from '@retro/core';
import type { Hand } from './hands.ts';

/** Which cards a half-written answer uses. Of equal cards, those that were tapped go first. */
export function usedCards(hand: Hand, text: string, tapped: readonly number[] = []): boolean[] {
  const order = [...new Set([...tapped, ...hand.keys()])];
  const used = hand.map(() => false);
  for (const number of text.normalize('NFKC').match(/\d+/g) ?? []) {
    const card = order.find((index) => !used[index] && String(hand[index]) === number);
    if (card !== undefined) used[card] = true;
  }
  return used;
}

/** Whether a card put here would run into the number or bracket before it. */
export function needsOperator(text: string): boolean {
  return /[\d)]$/.test(text.normalize('NFKC').trimEnd());
}

/** Without its last number or sign. */
export function withoutLastPiece(text: string): string {
  return text.trimEnd().replace(/(\d+|.)$/u, '');
}

/** The value of a half-written answer, if it has one yet and is more than a number. */
export function runningValue(text: string): string | undefined {
  try {
    const expression = parseExpression(text);
    return expression.kind === 'number' ? undefined : evaluate(expression).toFraction();
  } catch (error) {
    if (error instanceof ExpressionError) return undefined;
    throw error;
  }
}
