import { shortened } from '@retro/core';
import { type CommandLoop, commandEntry, commandLink, runCommandLoop } from '../../system/commands.ts';
import type { App } from '../../system/system.ts';
import { inked, link } from '../../system/text.ts';
import { FILE_COMMANDS, showHelp, type Workspace } from './commands.ts';
import { nameOf } from './tree.ts';

const BUTTONS = ['ls', 'create', 'mkdir', 'write', 'rm', 'upload', 'download', 'help', 'quit'];

const LOOP: CommandLoop<Workspace> = {
  place: 'File manager',
  commands: FILE_COMMANDS,
  choices: FILE_COMMANDS.filter(({ name }) => BUTTONS.includes(name))
    .map(commandLink)
    .toSpliced(1, 0, link('cd ..')),
  prompt: ({ folder }) => [inked('lightGreen', `/${shortened(nameOf(folder), 60)}`), inked('yellow', ':')],
};

export const fileManager: App = {
  manual: {
    description:
      'Keeps text files in folders. A path is like ../notes/todo or /notes; put "quotes" round one with spaces.',
    entries: FILE_COMMANDS.map((command) => commandEntry(command, false)),
  },
  async run(machine) {
    const seen = await machine.disk.read();
    showHelp(machine);
    await runCommandLoop(LOOP, { ...machine, folder: [], seen });
  },
};
