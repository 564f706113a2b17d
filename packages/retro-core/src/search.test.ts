import { expect, test } from 'vitest';
import { SearchBudget } from './search.ts';

function nodesWithin(budget) {
  while (!budget.visit());
  return budget.nodes;
}

test('a search stops at its count of nodes', () => {
  expect(nodesWithin(SearchBudget.ofNodes(1000))).toBe(1000);
});

test('a search stops at the first look at the clock after its time', () => {
  let now = 0;
  expect(nodesWithin(SearchBudget.ofTime(10, () => (now += 3), 16))).toBe(4 * 16);
});
