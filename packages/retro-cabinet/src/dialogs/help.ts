import { type Action, padLabel } from '@retro/input';
import type { Cabinet } from '../cabinet.ts';
import { element } from '../page/dom.ts';

/** A row for each action, with a cell for its keys and one for its gamepad control. */
export function controlsTable(
  cabinet: Cabinet,
  cellsOf: (id: string, action: Action) => readonly (readonly Node[])[],
): HTMLElement {
  const headings = ['Action', 'Keyboard', 'Gamepad'].map((text) => element('th', { scope: 'col' }, cabinet.word(text)));
  const rows = Object.entries(cabinet.controls.actions).map(([id, action]) =>
    element(
      'tr',
      {},
      element('th', { scope: 'row' }, cabinet.word(action.label)),
      ...cellsOf(id, action).map((nodes) => element('td', {}, ...nodes)),
    ),
  );
  return element('table', {}, element('thead', {}, element('tr', {}, ...headings)), element('tbody', {}, ...rows));
}

export function openHelp(cabinet: Cabinet): void {
  const { title, origin, help } = cabinet.manifest;
  const caps = (labels: readonly string[]): Node[] => labels.map((label) => element('kbd', {}, label));
  cabinet.dialogs.open(cabinet.word('Help'), [
    ...(cabinet.screen?.help ?? help).flatMap(({ heading, paragraphs }) => [
      element('h3', {}, heading),
      ...paragraphs.map((text) => element('p', {}, text)),
    ]),
    element('h3', {}, cabinet.word('Controls')),
    controlsTable(cabinet, (_, { keys, pad }) => [
      caps(keys.slice(0, 2).map((code) => cabinet.keyLabel(code))),
      caps(pad.map(padLabel)),
    ]),
    element('h3', {}, cabinet.word('Credit')),
    element('p', {}, `${title} is after a program by ${origin.authors} (${origin.platform}).`),
  ]);
}
