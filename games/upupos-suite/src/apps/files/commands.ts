import { InputError } from '@retro/core';
import { type Command, confirm, helpPanel, LEAVE, MissingOperands, mention } from '../../system/commands.ts';
import type { Nodes } from '../../system/disk.ts';
import { isNarrow, isShort } from '../../system/layout.ts';
import type { Machine } from '../../system/program.ts';
import { inked } from '../../system/text.ts';
import { editFile } from './editor.ts';
import { listing } from './listing.ts';
import { completePaths, lastOperand, pathText, resolve, splitOperand } from './paths.ts';
import * as tree from './tree.ts';

export interface Workspace extends Machine {
  folder: tree.Path;
  /** The disk as it was last seen, for completion: reading it anew at every key would be slow. */
  seen: Nodes;
}

async function read(workspace: Workspace): Promise<Nodes> {
  workspace.seen = await workspace.disk.read();
  return workspace.seen;
}

async function change(workspace: Workspace, edit: (nodes: Nodes) => Nodes): Promise<void> {
  workspace.seen = await workspace.disk.update(edit);
}

function report({ terminal }: Workspace, message: string): void {
  terminal.print([inked('lightGreen', '✓ '), message]);
}

function pathIn({ folder }: Workspace, operands: string): tree.Path {
  return resolve(folder, lastOperand(operands));
}

function complete({ seen, folder }: Workspace, operands: string): string[] {
  return completePaths(seen, folder, operands);
}

function completeEither(workspace: Workspace, operands: string): string[] {
  const [first = ''] = /^(?:(?:"[^"]*")+\s+|[^\s"]\S*\s+)?/.exec(operands) ?? [];
  return complete(workspace, operands.slice(first.length)).map((last) => first + last);
}

async function create(workspace: Workspace, operands: string, content?: string): Promise<void> {
  const path = pathIn(workspace, operands);
  await change(workspace, (nodes) => tree.withNew(nodes, path, content));
  report(workspace, `Created the ${content === undefined ? 'folder' : 'file'} ${mention(tree.nameOf(path))}.`);
}

async function enter(workspace: Workspace, operands: string): Promise<void> {
  const path = pathIn(workspace, operands);
  if (tree.isFolder(tree.existing(await read(workspace), path))) workspace.folder = path;
  else await editFile(workspace, path);
}

async function remove(workspace: Workspace, operands: string): Promise<void> {
  const path = pathIn(workspace, operands);
  const name = mention(tree.nameOf(path));
  const countInside = (nodes: Nodes): number => tree.levelsBelow(nodes, tree.belowRoot(nodes, path)).flat().length - 1;
  const inside = countInside(await read(workspace));
  const question = `${name} is not empty. Remove it and the ${inside === 1 ? 'entry' : `${inside} entries`} in it?`;
  if (inside > 0 && !(await confirm(workspace.terminal, question, false))) {
    workspace.terminal.print('Nothing was removed.');
    return;
  }
  await change(workspace, (nodes) => {
    if (countInside(nodes) > inside)
      throw new InputError(`${name} was changed elsewhere meanwhile. Nothing was removed.`);
    return tree.without(nodes, path);
  });
  if (tree.isInside(workspace.folder, path)) workspace.folder = path.slice(0, -1);
  report(workspace, `Removed ${name}.`);
}

async function transfer(workspace: Workspace, operands: string, moving: boolean): Promise<void> {
  const [source, rest] = splitOperand(operands);
  const from = resolve(workspace.folder, source);
  let to = pathIn(workspace, rest);
  const mustBeFolder = lastOperand(rest).endsWith('/');
  await change(workspace, (nodes) => {
    if (mustBeFolder) tree.existing(nodes, to);
    to = tree.destination(nodes, from, to);
    return (moving ? tree.withMoved : tree.withCopy)(nodes, from, to);
  });
  if (moving && tree.isInside(workspace.folder, from))
    workspace.folder = [...to, ...workspace.folder.slice(from.length)];
  report(workspace, `${moving ? 'Moved' : 'Copied'} ${mention(tree.nameOf(from))} to ${pathText(to)}.`);
}

async function upload(workspace: Workspace, operands: string): Promise<void> {
  const { terminal, folder } = workspace;
  const file = await terminal.receive(operands.trim() && lastOperand(operands));
  const path = [...folder, file?.name ?? ''];
  const taken = tree.find(await read(workspace), path) !== undefined;
  if (!file || (taken && !(await confirm(terminal, `Replace ${mention(file.name)}?`, false)))) {
    terminal.print('Nothing was uploaded.');
    return;
  }
  await change(workspace, (nodes) => (taken ? tree.withContent : tree.withNew)(nodes, path, file.content));
  report(workspace, `Uploaded ${mention(file.name)}.`);
}

export function showHelp({ terminal }: Machine): void {
  terminal.clear();
  // A phone has no room for the last three: help, clear and quit.
  terminal.print((room) =>
    helpPanel('File Manager', isNarrow(room) || isShort(room) ? FILE_COMMANDS.slice(0, -3) : FILE_COMMANDS)(room),
  );
}

export const FILE_COMMANDS: readonly Command<Workspace>[] = [
  {
    name: 'ls',
    operands: '[folder]',
    summary: 'list a folder',
    complete,
    async run(workspace, operands) {
      const path = operands.trim() ? pathIn(workspace, operands) : workspace.folder;
      workspace.terminal.print(listing(await read(workspace), path));
    },
  },
  {
    name: 'cd',
    operands: '<path>',
    example: 'cd notes',
    summary: 'enter, or edit',
    complete,
    run: enter,
  },
  {
    name: 'create',
    operands: '<file>',
    example: 'create todo',
    summary: 'make an empty file',
    run: (workspace, operands) => create(workspace, operands, ''),
  },
  {
    name: 'mkdir',
    operands: '<folder>',
    example: 'mkdir notes',
    summary: 'make a folder',
    run: (workspace, operands) => create(workspace, operands),
  },
  {
    name: 'write',
    operands: '<file> <text>',
    example: 'write todo buy milk',
    summary: 'replace its text',
    complete,
    run(workspace, operands) {
      const [file, text] = splitOperand(operands);
      if (text === '') throw new MissingOperands();
      return change(workspace, (nodes) => tree.withContent(nodes, resolve(workspace.folder, file), text));
    },
  },
  {
    name: 'read',
    operands: '<file>',
    example: 'read todo',
    summary: 'show its text',
    complete,
    async run(workspace, operands) {
      workspace.terminal.print(`content: ${tree.contentAt(await read(workspace), pathIn(workspace, operands))}`);
    },
  },
  { name: 'rm', operands: '<path>', example: 'rm todo', summary: 'remove', complete, run: remove },
  {
    name: 'mv',
    operands: '<from> <to>',
    example: 'mv todo notes',
    summary: 'move or rename',
    complete: completeEither,
    run: (workspace, operands) => transfer(workspace, operands, true),
  },
  {
    name: 'cp',
    operands: '<from> <to>',
    example: 'cp todo backup',
    summary: 'copy',
    complete: completeEither,
    run: (workspace, operands) => transfer(workspace, operands, false),
  },
  { name: 'upload', operands: '[file]', summary: 'from your computer', run: upload },
  {
    name: 'download',
    operands: '<file>',
    example: 'download todo',
    summary: 'to your computer',
    complete,
    async run(workspace, operands) {
      const path = pathIn(workspace, operands);
      await workspace.terminal.send({ name: tree.nameOf(path), content: tree.contentAt(await read(workspace), path) });
      report(workspace, `Downloaded ${mention(tree.nameOf(path))}.`);
    },
  },
  {
    name: 'sv',
    summary: 'confirm it is saved',
    run(workspace) {
      if (!workspace.disk.lasting)
        throw new InputError('This disk is only in memory. Download the files that you want to keep.');
      report(workspace, 'Everything is saved. Files are saved as they change.');
    },
  },
  { name: 'help', summary: 'list these commands', run: showHelp },
  { name: 'clear', summary: 'blank the screen', run: ({ terminal }) => terminal.clear() },
  { name: 'quit', aliases: ['q', 'exit'], summary: 'leave', run: () => LEAVE },
];
