import type { Table } from './table.ts';
import { arranged, type Button, type Drawing, drawButtons } from './widgets.ts';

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
  const narrow = (rows * table.buttons.width) / buttons.length < 66;
  const captioned = buttons.map(({ shortCaption, ...button }) => ({
    ...button,
    caption: (narrow && shortCaption) || button.caption,
  }));
  return drawButtons(arranged(captioned, table.buttons, rows, rows === 1 ? 2 : 4), focus);
}
