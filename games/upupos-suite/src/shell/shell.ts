import { GAMES } from '../games/catalog.ts';
import { attempt, type CommandLoop, findCommand, runCommand, runCommandLoop, splitWord } from '../system/commands.ts';
import { Scheduler } from '../system/scheduler.ts';
import { closestName } from '../system/suggest.ts';
import type { Host, System } from '../system/system.ts';
import { EndOfInput, Interrupt } from '../system/terminal.ts';
import { inked, type Line, link } from '../system/text.ts';
import { SHELL_COMMANDS, SHELL_NAMES } from './commands.ts';
import { notFoundPage } from './pages.ts';

/** Words that people bring from other shells, and the line that leads to what they want. */
const ELSEWHERE: ReadonlyMap<string, string> = new Map([
  ...['ls', 'dir', 'cd', 'cat', 'mkdir', 'rm'].map((word) => [word, 'filemgr'] as const),
  ...['ps', 'top', 'kill'].map((word) => [word, 'processmgr'] as const),
  ...GAMES.flatMap(({ id, title }) =>
    [id, ...title.toLowerCase().split(' '), title.toLowerCase().replace(' ', '')].map(
      (word) => [word, `game -${id}`] as const,
    ),
  ),
  ['guide', 'systemguide'],
  ['date', 'cal'],
  ['calc', 'calculator'],
  ['quit', 'exit'],
  ['cls', 'clear'],
]);

function meantLine(word: string, operands: string): string | undefined {
  if (/^[\d(]/.test(word)) return `calculate ${word} ${operands}`.trim();
  const name = closestName(word, SHELL_NAMES);
  return ELSEWHERE.get(word.toLowerCase()) ?? (name && `${name} ${operands}`.trim());
}

export const SHELL_PROMPT: Line = [' ', inked('lightGreen', 'User@UpUpOS'), inked('yellow', '^ ')];

export const SHELL: CommandLoop<System> = {
  place: 'Shell',
  commands: SHELL_COMMANDS,
  choices: [link('home'), link('guide', 'systemguide'), link('help'), link('man'), link('clear')],
  prompt: () => SHELL_PROMPT,
  unknown({ terminal }, word, operands) {
    terminal.clear();
    terminal.print(notFoundPage(word, meantLine(word, operands)));
  },
};

async function runShell(system: System): Promise<void> {
  for (;;) {
    try {
      return await runCommandLoop(SHELL, system);
    } catch (error) {
      if (!(error instanceof Interrupt)) throw error;
    }
  }
}

/** Runs the first lines, then the shell until `exit` or the end of the input. */
export async function runSystem(host: Host, firstLines: readonly string[] = ['home']): Promise<void> {
  const system: System = {
    ...host,
    scheduler: new Scheduler(host.clock.now),
    calendar: {},
    async execute(line) {
      const [word, operands] = splitWord(line);
      const command = findCommand(SHELL_COMMANDS, word);
      return command && attempt(host.terminal, () => runCommand(command, system, operands));
    },
  };
  try {
    for (const line of firstLines) await system.execute(line);
    await runShell(system);
  } catch (error) {
    if (!(error instanceof EndOfInput)) throw error;
  }
}
