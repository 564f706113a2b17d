import { shortened } from '@retro/core';
import { type Command, commandEntry, confirm, LEAVE, mention, runCommandLoop } from '../../system/commands.ts';
import { entryList, rule } from '../../system/layout.ts';
import type { Machine } from '../../system/program.ts';
import { Interrupt } from '../../system/terminal.ts';
import { inked, type Line, link } from '../../system/text.ts';
import { contentAt, find, nameOf, type Path, withFile } from './tree.ts';

interface Editor extends Machine {
  readonly path: Path;
  readonly opened: string;
  text: string;
}

function askText({ terminal }: Editor, prompt: string): Promise<string> {
  return terminal.ask([inked('lightGreen', prompt)], { place: 'Text' });
}

async function save({ terminal, disk, path, opened, text }: Editor): Promise<boolean> {
  const stored = find(await disk.read(), path)?.content ?? opened;
  if (stored !== opened && !(await confirm(terminal, 'The file was changed elsewhere meanwhile. Replace it?')))
    return false;
  await disk.update((nodes) => withFile(nodes, path, text));
  terminal.print(`Saved ${mention(nameOf(path))}.`);
  return true;
}

function showHelp({ terminal }: Editor): void {
  terminal.print(({ columns }) =>
    entryList(
      COMMANDS.map((command) => commandEntry(command, true)),
      columns,
    ),
  );
}

const COMMANDS: readonly Command<Editor>[] = [
  {
    name: 'u',
    summary: 'replace the text',
    async run(editor) {
      editor.text = await askText(editor, 'New text: ');
    },
  },
  {
    name: 'a',
    summary: 'add lines, up to one with only a dot',
    async run(editor) {
      editor.terminal.print([inked('darkGrey', 'A line with only a dot ends the text.')]);
      for (let line = await askText(editor, '+ '); line !== '.'; line = await askText(editor, '+ ')) {
        editor.text += editor.text === '' || editor.text.endsWith('\n') ? `${line}\n` : `\n${line}\n`;
      }
    },
  },
  {
    name: 'd',
    summary: 'show the text',
    run: ({ terminal, text }) => terminal.print(text || [inked('darkGrey', '(empty)')]),
  },
  {
    name: 'q',
    aliases: ['quit'],
    summary: 'leave, saving if you wish',
    run: async (editor) => (!(await confirm(editor.terminal, 'Save the changes?')) || (await save(editor))) && LEAVE,
  },
  { name: 'help', summary: 'list these commands', run: showHelp },
];

const CHOICES = [link('replace', 'u'), link('add lines', 'a'), link('show', 'd'), link('leave', 'q')];

async function runEditor(editor: Editor, prompt: Line): Promise<void> {
  for (;;) {
    try {
      return await runCommandLoop(
        { place: 'Editor', commands: COMMANDS, choices: CHOICES, prompt: () => prompt },
        editor,
      );
    } catch (error) {
      if (!(error instanceof Interrupt) || editor.text === editor.opened) throw error;
      editor.terminal.print(['There are unsaved changes. ', link('q'), ' leaves.']);
    }
  }
}

/** Nothing reaches the disk until the user agrees to save. */
export async function editFile(machine: Machine, path: Path): Promise<void> {
  const opened = contentAt(await machine.disk.read(), path);
  const editor: Editor = { ...machine, path, opened, text: opened };
  const name = shortened(nameOf(path), 14);
  machine.terminal.print(({ columns }) => [rule(Math.min(columns, 80), '───', `Editing ${name}`)]);
  showHelp(editor);
  const prompt = [inked('lightGreen', `edit ${name}`), inked('yellow', ': ')];
  machine.terminal.hasUnsavedText = () => editor.text !== opened;
  try {
    await runEditor(editor, prompt);
  } finally {
    machine.terminal.hasUnsavedText = undefined;
  }
}
