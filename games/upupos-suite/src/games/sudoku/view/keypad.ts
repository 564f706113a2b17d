import { itemAt, range } from '@retro/core';
import { cellsWith } from '../../shared/rules/cells.ts';
import type { Table } from '../../shared/view/table.ts';
import { arranged, type Button, type Drawing, drawButtons } from '../../shared/view/widgets.ts';
import { isDraft, type State } from '../rules/rules.ts';

type Key = Omit<Button, 'area'>;

export function keyId(digit: number): string {
  return `digit-${digit}`;
}

export function digitOfKey(id: string | undefined): number | undefined {
  return id?.startsWith('digit-') ? Number(id.slice(6)) : undefined;
}

function digitKey({ grid }: State, digit: number, pencil: boolean): Key {
  const left = Math.max(0, 9 - cellsWith(grid, String(digit)).length);
  return {
    id: keyId(digit),
    label: `${pencil ? 'Mark' : 'Enter'} ${digit}, ${left} left`,
    caption: '',
    numeral: String(digit),
    hasSecondAction: true,
    ...(left > 0 && { hue: pencil ? 'paper' : 'blue', corner: String(left) }),
  };
}

/** Each digit shows how many of it are still to be placed. */
export function drawKeypad(
  table: Table,
  state: State,
  pencil: boolean,
  pencilKey: string | undefined,
  focus: string | undefined,
): Drawing {
  const digits = range(9).map((index) => digitKey(state, index + 1, pencil));
  const erase: Key = { id: 'erase', label: 'Erase', icon: 'cross' };
  const tools: Key[] = isDraft(state)
    ? [{ id: 'skip', label: 'Skip', icon: 'redo' }, erase, { id: 'play', label: 'Play', icon: 'tick', hue: 'green' }]
    : [
        { id: 'pencil', label: 'Notes', icon: 'pencil', selected: pencil, corner: pencilKey },
        erase,
        { id: 'fill', label: 'Fill in all pencil marks', caption: 'Fill', icon: 'dots' },
      ];
  const square = table.panel.height >= 150;
  const keys = square
    ? tools.flatMap((tool, row) => [...digits.slice(3 * row, 3 * row + 3), tool])
    : [...digits.slice(0, 5), itemAt(tools, 0), ...digits.slice(5), ...tools.slice(1)];
  return drawButtons(arranged(keys, table.panel, square ? 3 : 2), focus);
}
