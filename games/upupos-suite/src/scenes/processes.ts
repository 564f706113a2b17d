import { button, type Cabinet, element } from '@retro/cabinet';
import { NARROW_HEADINGS, processCells } from '../apps/processes/table.ts';
import type { Action } from '../games/actions.ts';
import type { Scheduler } from '../system/scheduler.ts';

/** Shows the process table over a game. */
export function processesButton(cabinet: Cabinet<Action>, scheduler: Scheduler): HTMLElement {
  const row = (tag: 'th' | 'td', cells: readonly string[]): HTMLElement =>
    element('tr', {}, ...cells.slice(0, NARROW_HEADINGS.length).map((cell) => element(tag, {}, cell)));
  const open = (): void => {
    const body = element('tbody', {}, ...scheduler.list().map((process) => row('td', processCells(process))));
    cabinet.dialogs.open('Processes', [element('table', {}, element('thead', {}, row('th', NARROW_HEADINGS)), body)]);
  };
  return button('ps', open, { title: 'Processes', 'aria-label': 'ps: show the processes' });
}
