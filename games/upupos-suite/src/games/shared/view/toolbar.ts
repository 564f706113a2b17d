import { itemAt } from '@retro/core';
import { divided, type Table } from './table.ts';
import { type Button, type Drawing, drawButtons } from './widgets.ts';

export type ToolbarButton = Omit<Button, 'area'> & { readonly shortCaption?: string };

/** Under every board. The first four ids are actions too. */
export const TOOLBAR: readonly ToolbarButton[] = [
  { id: 'undo', label: 'Undo', icon: 'undo' },
  { id: 'redo', label: 'Redo', icon: 'redo' },
  { id: 'hint', label: 'Hint', icon: 'hint' },
  { id: 'newGame', label: 'New game', caption: 'New', icon: 'plus' },
  { id: 'restart', label: 'Restart', shortCaption: 'Retry', icon: 'restart' },
  { id: 'statistics', label: 'Statistics', caption: 'Stats', icon: 'chart' },
  { id: 'help', label: 'Help', icon: 'question' },
  { id: 'quit', label: 'Quit', icon: 'leave' },
];

export function drawToolbar(table: Table, buttons: readonly ToolbarButton[], focus: string | undefined): Drawing {
  const rows = table.buttons.height > 60 ? 2 : 1;
  const areas = divided(table.buttons, Math.ceil(buttons.length / rows), rows, rows === 1 ? 2 : 4);
  return drawButtons(
    buttons.map(({ shortCaption, ...button }, index) => ({
      ...button,
      ...(rows === 1 && { caption: shortCaption ?? button.caption, corner: undefined }),
      area: itemAt(areas, index),
    })),
    focus,
  );
}
