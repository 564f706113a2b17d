import { InputError } from '@retro/core';
import { MissingOperands, splitWord } from '../../system/commands.ts';
import type { Nodes } from '../../system/disk.ts';
import { childrenOf, find, isFolder, type Path } from './tree.ts';

/** `/` and `~` start at the root, and `..` stays put there. */
export function resolve(from: Path, text: string): Path {
  const absolute = /^(\/|~(\/|$))/.exec(text)?.[0];
  const path = absolute ? [] : [...from];
  for (const name of text.slice(absolute?.length).split('/')) {
    if (name === '..') path.pop();
    else if (name !== '' && name !== '.') path.push(name);
  }
  return path;
}

export function pathText(path: Path): string {
  return `/${path.join('/')}`;
}

/** As an operand must be typed: in quotes if it holds a space, with its own quotes doubled. */
export function quoted(text: string): string {
  return /^"|\s/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The first operand, and what follows the space after it. */
export function splitOperand(operands: string): [operand: string, rest: string] {
  const text = operands.trimStart();
  if (text === '') throw new MissingOperands();
  if (!text.startsWith('"')) return splitWord(text);
  const [head, inside] = /^"([^"]*(?:""[^"]*)*)"(?:\s|$)/.exec(text) ?? [];
  if (head === undefined || inside === undefined) throw new InputError('A closing quote is missing after the name.');
  if (inside === '') throw new MissingOperands();
  return [inside.replaceAll('""', '"'), text.slice(head.length)];
}

/** The last operand needs no quotes for its spaces. */
export function lastOperand(operands: string): string {
  const [operand, rest] = splitOperand(operands);
  if (!operands.trimStart().startsWith('"')) return operands.trim();
  if (rest.trim() !== '') throw new InputError('There is more after the closing quote.');
  return operand;
}

/** What a path that is partly typed could become. */
export function completePaths(nodes: Nodes, from: Path, operand: string): string[] {
  const typed = operand.replace(/^"/, '');
  const folderText = typed.slice(0, typed.lastIndexOf('/') + 1);
  const folder = find(nodes, resolve(from, folderText));
  return (folder ? childrenOf(nodes, folder) : []).flatMap((node) => {
    const path = folderText + node.name;
    return path.startsWith(typed) ? [isFolder(node) ? quoted(`${path}/`) : `${quoted(path)} `] : [];
  });
}
