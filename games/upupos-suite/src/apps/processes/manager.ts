import { InputError } from '@retro/core';
import {
  type Command,
  commandEntry,
  commandLink,
  helpPanel,
  LEAVE,
  mention,
  runCommandLoop,
} from '../../system/commands.ts';
import { type ProcessInfo, ProgramKilled } from '../../system/scheduler.ts';
import type { App, System } from '../../system/system.ts';
import { inked } from '../../system/text.ts';
import { processTable } from './table.ts';

function showTable({ terminal, scheduler }: System, banner?: string): void {
  terminal.clear();
  if (banner) terminal.print([inked('lightGreen', `✓ ${banner}`)]);
  terminal.print(processTable(scheduler.list()));
}

function processNamed({ scheduler }: System, operands: string): ProcessInfo {
  const digits = operands.normalize('NFKC').trim();
  if (!/^-?\d+$/.test(digits)) throw new InputError(`A ProcessID is a number, and ${mention(digits)} is not.`);
  const process = scheduler.list().find(({ id }) => id === Number(digits));
  if (!process) throw new InputError('Process does not exist');
  return process;
}

function idleIds({ scheduler }: System, running: boolean): number[] {
  return scheduler
    .list()
    .flatMap(({ id, kind, priority }) => (kind === 'idle' && priority > 0 === running ? [id] : []));
}

const COMMANDS: readonly Command<System>[] = [
  { name: 'ps', summary: 'show every process', run: (system) => showTable(system) },
  {
    name: 'kill',
    operands: '<id>',
    example: 'kill 5',
    summary: 'stop a process',
    complete: (system) => idleIds(system, true).map(String),
    run(system, operands) {
      const { id, kind, priority } = processNamed(system, operands);
      if (kind === 'system') throw new InputError('System tasks cannot be killed.');
      if (priority === 0) throw new InputError('Process is already killed.');
      system.scheduler.setRunning(id, false);
      showTable(system, 'Process is killed');
      if (kind === 'program') throw new ProgramKilled(id);
    },
  },
  {
    name: 'start',
    operands: '<id>',
    example: 'start 5',
    summary: 'run a killed process again',
    complete: (system) => idleIds(system, false).map(String),
    run(system, operands) {
      const { id, priority } = processNamed(system, operands);
      if (priority > 0) throw new InputError('Process is already running.');
      system.scheduler.setRunning(id, true);
      showTable(system, 'Process is running');
    },
  },
  {
    name: 'release',
    summary: 'kill every idle task',
    run(system) {
      for (const id of idleIds(system, true)) system.scheduler.setRunning(id, false);
      showTable(system, 'Release finish');
    },
  },
  {
    name: 'help',
    summary: 'list these commands',
    run({ terminal }) {
      terminal.clear();
      terminal.print(helpPanel('Process Manager', COMMANDS));
    },
  },
  { name: 'quit', aliases: ['q', 'exit'], summary: 'leave; q does too', run: () => LEAVE },
];

const PROMPT = [inked('lightGreen', 'UpUpOS ~ process_manager: '), inked('yellow', '$ ')];

export const processManager: App = {
  manual: {
    description: 'Shows how the scheduler shares 100 ticks a second by priority. It has these commands:',
    entries: COMMANDS.map((command) => commandEntry(command, false)),
    examples: ['processmgr'],
  },
  run(system) {
    showTable(system);
    system.terminal.print([inked('darkGrey', COMMANDS.map(({ name }) => name).join(', '))]);
    const choices = COMMANDS.map(commandLink);
    return runCommandLoop({ place: 'Process manager', commands: COMMANDS, choices, prompt: () => PROMPT }, system);
  },
};
