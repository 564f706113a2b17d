import { GAMES } from '../games/catalog.ts';
import { type Command, didYouMean, findCommand, helpPanel, LEAVE, mention, namesOf } from '../system/commands.ts';
import { joined } from '../system/layout.ts';
import { loaded } from '../system/loading.ts';
import { closestName } from '../system/suggest.ts';
import type { App, Manual, System } from '../system/system.ts';
import { type Block, errorLine, link } from '../system/text.ts';
import { gameEntries, homePage, linkRow, manualPage } from './pages.ts';

export interface ShellCommand extends Command<System> {
  manual(): Manual | Promise<Manual>;
}

function app(command: Omit<Command<System>, 'run'>, load: () => Promise<App>): ShellCommand {
  const open = (): Promise<App> => loaded(command.name, load());
  let opened: App | undefined;
  return {
    ...command,
    manual: async () => (await open()).manual,
    complete: async () => (await open().catch(() => undefined))?.flags ?? [],
    async run(system, operands) {
      opened ??= await open();
      await system.scheduler.runProgram(command.name, () => opened?.run(system, operands));
    },
  };
}

function show({ terminal }: System, page: Block): void {
  terminal.clear();
  terminal.print(page);
}

const GAME_FLAGS = GAMES.map(({ id }) => `-${id}`);

async function playGame(system: System, operands: string): Promise<void> {
  const flag = operands.normalize('NFKC').trim();
  if (GAME_FLAGS.includes(flag)) {
    const id = flag.slice(1);
    await system.scheduler.runProgram(id, () => system.playGame(id, system));
  } else if (flag === '') {
    system.terminal.print('Which game? Give an option:', linkRow(GAME_FLAGS.map((name) => link(name, `game ${name}`))));
  } else {
    const meant = closestName(flag.replace(/^-*/, '-'), GAME_FLAGS);
    system.terminal.print(
      errorLine(`There is no game ${mention(flag)}.`),
      joined(didYouMean(meant && `game ${meant}`), [link('man game'), ' lists them.']),
    );
  }
}

async function showManual(system: System, operands: string): Promise<void> {
  const topic = operands.trim();
  const command = findCommand(SHELL_COMMANDS, topic);
  const names = SHELL_COMMANDS.map(({ name }) => name);
  if (command) show(system, manualPage(command, await command.manual()));
  else if (topic === '') {
    system.terminal.print('Which page? Give an option:', linkRow(names.map((name) => link(name, `man ${name}`))));
  } else {
    const meant = closestName(topic, names);
    system.terminal.print(
      errorLine(`There is no manual page for ${mention(topic)}.`),
      joined(didYouMean(meant && `man ${meant}`), ['Try ', link('man home'), '.']),
    );
  }
}

const APPS: readonly ShellCommand[] = [
  app({ name: 'systemguide', summary: 'a tour, by menus' }, async () => (await import('../apps/guide/guide.ts')).guide),
  app(
    { name: 'filemgr', summary: 'files and folders' },
    async () => (await import('../apps/files/manager.ts')).fileManager,
  ),
  app(
    { name: 'processmgr', aliases: ['process'], summary: 'see and stop tasks' },
    async () => (await import('../apps/processes/manager.ts')).processManager,
  ),
  app(
    { name: 'cal', operands: '[flag]', summary: 'dates and festivals' },
    async () => (await import('../apps/calendar/calendar.ts')).calendar,
  ),
  app(
    { name: 'calculate', operands: '<expression>', summary: 'exact arithmetic' },
    async () => (await import('../apps/calculator/calculator.ts')).calculate,
  ),
  app(
    { name: 'calculator', summary: 'the same, with keys' },
    async () => (await import('../apps/calculator/calculator.ts')).calculator,
  ),
];

const GAME: ShellCommand = {
  name: 'game',
  operands: '<flag>',
  summary: 'play a game',
  manual: () => ({
    description: 'Starts a game. On a text board, q leaves it and !ps shows the processes.',
    entries: gameEntries(),
    examples: GAME_FLAGS.slice(0, 1).map((flag) => `game ${flag}`),
  }),
  complete: () => GAME_FLAGS,
  run: playGame,
};

const BASICS: readonly ShellCommand[] = [
  {
    name: 'man',
    operands: '<command>',
    summary: 'explain a command',
    manual: () => ({ description: 'Shows the manual page of a command.', examples: ['man cal', 'man filemgr'] }),
    complete: () => SHELL_COMMANDS.map(({ name }) => name),
    run: showManual,
  },
  {
    name: 'help',
    operands: '[command]',
    summary: 'list every command',
    manual: () => ({
      description:
        'Lists the commands, or explains one. At any prompt, Up and Down recall earlier lines, Tab completes a word and Ctrl+C leaves the program.',
    }),
    complete: () => SHELL_COMMANDS.map(({ name }) => name),
    run: (system, topic) =>
      topic.trim() ? showManual(system, topic) : show(system, helpPanel('Commands', SHELL_COMMANDS)),
  },
  {
    name: 'home',
    summary: 'show the home page',
    manual: () => ({
      description: 'Shows the home page, which lists the apps and the games. Each command has a manual page:',
      examples: SHELL_COMMANDS.map(({ name }) => `man ${name}`),
    }),
    run: (system) => show(system, HOME_PAGE),
  },
  {
    name: 'clear',
    summary: 'blank the screen',
    manual: () => ({ description: 'Blanks the screen. In a browser, what was there can still be scrolled to.' }),
    run: ({ terminal }) => terminal.clear(),
  },
  {
    name: 'exit',
    summary: 'shut down',
    manual: () => ({ description: 'Shuts UpUpOS down. Files are already saved.' }),
    run: () => LEAVE,
  },
];

export const SHELL_COMMANDS: readonly ShellCommand[] = [...APPS, GAME, ...BASICS];

export const SHELL_NAMES: readonly string[] = SHELL_COMMANDS.flatMap(namesOf);

export const HOME_PAGE: Block = homePage(APPS, BASICS);
