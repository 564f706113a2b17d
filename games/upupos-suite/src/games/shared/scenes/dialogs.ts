import { button, type Cabinet, element, type MenuEntry } from '@retro/cabinet';
import { type ChoiceSetting, type NumberSetting, type Options, type Setting, settle } from '../rules/settings.ts';
import { type Statistics, statisticsTable } from '../rules/statistics.ts';
import './dialogs.css';

type Dialogs = Cabinet['dialogs'];

interface Control {
  readonly nodes: readonly Node[];
  show(options: Options): void;
}

function choiceControl({ id, choices }: ChoiceSetting, choose: (value: string) => void): Control {
  const buttons = choices.map(({ label, value }) => button(label, () => choose(value), { value }));
  const note = element('p');
  return {
    nodes: [element('div', {}, ...buttons), note],
    show(options) {
      for (const choice of buttons) choice.ariaPressed = String(choice.value === options[id]);
      note.textContent = choices.find(({ value }) => value === options[id])?.note ?? '';
    },
  };
}

function numberControl({ id, label, min, max }: NumberSetting, choose: (value: string) => void): Control {
  const slider = element('input', { type: 'range', min: String(min), 'aria-label': label });
  const output = element('output');
  const step = (sign: string, name: string, amount: number): HTMLElement =>
    button(sign, () => choose(String(slider.valueAsNumber + amount)), {
      class: 'step',
      'aria-label': `${label}: ${name}`,
    });
  slider.addEventListener('input', () => choose(slider.value));
  return {
    nodes: [element('div', {}, slider, step('−', 'one less', -1), output, step('+', 'one more', 1))],
    show(options) {
      slider.max = String(max(options));
      slider.value = options[id] ?? '';
      output.value = slider.value;
    },
  };
}

/** `others` are further ways to begin, such as the daily challenge. */
export function openNewGameDialog(
  dialogs: Dialogs,
  settings: readonly Setting[],
  initial: Options,
  start: (options: Options) => void,
  others: readonly MenuEntry[],
  endsGame: boolean,
): void {
  let options = initial;
  const groups = settings.map((setting) => {
    const choose = (value: string): void => {
      options = settle(settings, { ...options, [setting.id]: value });
      refresh();
    };
    const control = 'choices' in setting ? choiceControl(setting, choose) : numberControl(setting, choose);
    const node = element(
      'fieldset',
      { class: 'board-setting' },
      element('legend', {}, setting.label),
      ...control.nodes,
    );
    return { setting, control, node };
  });
  const refresh = (): void => {
    for (const { setting, control, node } of groups) {
      node.hidden = setting.applies?.(options) === false;
      control.show(options);
    }
  };
  const closing = ({ label, run }: MenuEntry, attributes = {}): HTMLElement =>
    button(
      label,
      () => {
        dialog.close();
        run();
      },
      attributes,
    );
  const startButton = closing({ label: 'Start', run: () => start(options) }, { class: 'primary' });
  refresh();
  const dialog = dialogs.open('New game', [
    ...groups.map(({ node }) => node),
    ...(endsGame ? [element('p', { class: 'problem' }, 'Start ends the game in play.')] : []),
    element('div', { class: 'choices board-starts' }, startButton, ...others.map((entry) => closing(entry))),
  ]);
  startButton.focus({ preventScroll: true });
}

export function openStatisticsDialog(dialogs: Dialogs, statistics: Statistics): void {
  const [headings = [], ...rows] = statisticsTable(statistics);
  const table = element(
    'table',
    { class: 'board-statistics' },
    element('thead', {}, element('tr', {}, ...headings.map((text) => element('th', { scope: 'col' }, text)))),
    element(
      'tbody',
      {},
      ...rows.map(([category, ...values]) =>
        element('tr', {}, element('th', { scope: 'row' }, category), ...values.map((text) => element('td', {}, text))),
      ),
    ),
  );
  dialogs.open('Statistics', [
    rows.length > 0 ? table : element('p', {}, 'Finish a game, and it is counted here.'),
    element('p', {}, 'A game with help counts, but sets no record.'),
  ]);
}
