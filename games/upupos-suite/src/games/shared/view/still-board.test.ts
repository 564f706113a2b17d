import { DESKTOP } from '@retro/cabinet/contract';
import { expect, test } from 'vitest';
import { keptWhileStill } from './still-board.ts';
import { tableFor } from './table.ts';

const needs = { aspect: 1, panelHeight: 0 };
const table = tableFor(DESKTOP, needs);
const moment = { state: 'a', previous: 'a', elapsed: Infinity, focus: 'cell-0', marks: { selected: 1 } };

test.each([
  ['nothing', table, { marks: { selected: 1 } }, true],
  ['the state', table, { state: 'b' }, false],
  ['the focus', table, { focus: 'cell-1' }, false],
  ['a mark', table, { marks: { selected: 2 } }, false],
  ['the kind of mark', table, { marks: { hinted: 1 } }, false],
  ['the table', tableFor({ kind: 'desktop', aspect: 1.8 }, needs), {}, false],
])('with %s changed, whether the drawing is kept', (_, nextTable, change, isKept) => {
  const view = keptWhileStill({ draw: () => ({}) });
  const first = view.draw(table, moment);
  expect(view.draw(nextTable, { ...moment, ...change }) === first).toBe(isKept);
});
