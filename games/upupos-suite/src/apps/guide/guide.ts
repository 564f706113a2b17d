import { GAMES } from '../../games/catalog.ts';
import { askLine, attempt, isQuit, LEAVE, mention } from '../../system/commands.ts';
import { entryList, isShort, joined, padded } from '../../system/layout.ts';
import { loaded } from '../../system/loading.ts';
import { panel } from '../../system/panel.ts';
import type { App, System } from '../../system/system.ts';
import { errorLine, inked, type Line, link } from '../../system/text.ts';

interface Choice {
  readonly label: string;
  readonly summary: string;
  run(system: System): unknown;
}

interface Menu {
  readonly title: string;
  readonly choices: readonly Choice[];
  /** The number that an empty line stands for. */
  readonly usual: number;
  /** Whether the menu comes back after a choice. */
  readonly stays: boolean;
}

async function choose({ terminal }: System, { title, choices, usual }: Menu): Promise<Choice | undefined> {
  const links = choices.map(({ label }, index) => link(`${index + 1}. ${label}`, String(index + 1)));
  terminal.clear();
  terminal.print(
    panel(title, (width, room) =>
      choices.flatMap(({ summary }, index) => [
        ...(index > 0 && !isShort(room) ? [''] : []),
        joined(padded(links.slice(index, index + 1), width > 44 ? 21 : 15), ' ', summary),
      ]),
    ),
  );
  const prompt = [inked('lightGreen', 'Please choose one: '), inked('yellow', `[${usual}] `)];
  const buttons = choices.map(({ label }, index) => link(label, String(index + 1)));
  for (;;) {
    const answer = (await askLine(terminal, prompt, { place: title, choices: buttons }))?.normalize('NFKC').trim();
    if (answer === undefined) continue;
    if (isQuit(answer)) return undefined;
    const chosen = choices.find(({ label }, index) =>
      [label.toLowerCase(), String(index + 1)].includes(answer.toLowerCase() || String(usual)),
    );
    if (chosen) return chosen;
    terminal.print(errorLine(`There is no choice ${mention(answer)}. Enter a number from 1 to ${choices.length}.`));
  }
}

async function runMenu(system: System, menu: Menu): Promise<void> {
  for (;;) {
    const choice = await choose(system, menu);
    if (!choice || (await attempt(system.terminal, () => choice.run(system))) === LEAVE || !menu.stays) return;
  }
}

function showPage({ terminal }: System, title: string, body: (width: number) => Line[]): Promise<void> {
  terminal.clear();
  terminal.print(panel(title, body));
  return terminal.pause();
}

const BACK: Choice = { label: 'Back', summary: '', run: () => LEAVE };

const GAME_MENU: Menu = {
  title: 'Games',
  choices: [
    ...GAMES.map(
      ({ id, title, summary }): Choice => ({ label: title, summary, run: (system) => system.execute(`game -${id}`) }),
    ),
    BACK,
  ],
  usual: 5,
  stays: true,
};

const APPS: readonly Choice[] = [
  { label: 'Process manager', summary: 'see and stop tasks', run: (system) => system.execute('processmgr') },
  { label: 'File manager', summary: 'files and folders', run: (system) => system.execute('filemgr') },
  { label: 'Calculator', summary: 'exact arithmetic', run: (system) => system.execute('calculator') },
  {
    label: 'Calendar',
    summary: 'dates and festivals',
    async run(system) {
      const { browseCalendar } = await loaded('cal', import('../calendar/calendar.ts'));
      await system.scheduler.runProgram('cal', () => browseCalendar(system));
    },
  },
];

const APP_MENU: Menu = { title: 'Applications', choices: [...APPS, BACK], usual: 4, stays: false };

function usage(width: number): Line[] {
  const group = (heading: string, rows: readonly (readonly [string, string])[]): Line[] => [
    [inked('yellow', `${rows.length} ${heading}`)],
    ...entryList(
      rows.map(([title, line]) => ({ label: [inked('white', `  ${title}`.padEnd(17))], summary: line })),
      width,
    ),
  ];
  return [
    'Choose these here, or type them in the shell.',
    ...group('system apps', [
      ['Process manager', 'processmgr'],
      ['File manager', 'filemgr'],
    ]),
    ...group('user apps', [
      ['Calculator', 'calculate 1+2'],
      ['Calendar', 'cal'],
    ]),
    ...group(
      'games',
      GAMES.map(({ id, title }) => [title, `game -${id}`]),
    ),
  ];
}

const ABOUT: Line[] = [
  [inked('white', 'UpUpOS was developed by the UpUpOS project in 2021, on the teaching system Orange’S.')],
  '',
  'This remake is part of Retro Arcade.',
];

const TOP_MENU: Menu = {
  title: 'System Guide',
  choices: [
    { label: 'Usage', summary: 'what there is', run: (system) => showPage(system, 'Usage', usage) },
    { label: 'Games', summary: 'puzzles and boards', run: (system) => runMenu(system, GAME_MENU) },
    { label: 'Applications', summary: 'tools for work', run: (system) => runMenu(system, APP_MENU) },
    { label: 'About', summary: 'who made UpUpOS', run: (system) => showPage(system, 'About', () => ABOUT) },
    { label: 'Quit', summary: 'back to the shell', run: () => LEAVE },
  ],
  usual: 4,
  stays: true,
};

export const guide: App = {
  manual: {
    description: 'Leads to every app and game through numbered menus. Enter alone takes the number in brackets.',
  },
  async run(system) {
    await runMenu(system, TOP_MENU);
    await system.execute('home');
  },
};
