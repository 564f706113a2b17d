import { InputError } from '@retro/core';
import { mention } from '../../system/commands.ts';
import type { FileNode, Nodes } from '../../system/disk.ts';
import { directoryOf, withNode } from './directory.ts';

export const LIMITS = { nodes: 10_000, name: 255, depth: 100, file: 1_000_000, disk: 10_000_000 } as const;

export const ROOT: FileNode = { id: 0, parent: 0, name: 'home' };

/** The names that lead from the root to a node. */
export type Path = readonly string[];

export function isFolder({ content }: FileNode): boolean {
  return content === undefined;
}

export function nameOf(path: Path): string {
  return path.at(-1) ?? ROOT.name;
}

function count(amount: number): string {
  return amount.toLocaleString('en');
}

/** Why a name cannot be used, if it cannot. */
export function nameFault(name: string): string | undefined {
  if (name.length > LIMITS.name && [...name].length > LIMITS.name)
    return `A name can have at most ${LIMITS.name} characters.`;
  if (/[/\p{Cc}]/u.test(name)) return 'A name cannot hold a slash or a control character.';
  return /^(\s*|\.\.?)$/.test(name) ? `${mention(name)} cannot be a name.` : undefined;
}

export function childrenOf(nodes: Nodes, folder: FileNode): FileNode[] {
  return nodes.filter(({ parent }) => parent === folder.id);
}

export function find(nodes: Nodes, path: Path): FileNode | undefined {
  const directory = directoryOf(nodes);
  return path.reduce<FileNode | undefined>((folder, name) => {
    const position = folder && directory.positionOf(folder.id, name);
    return position === undefined ? undefined : nodes[position];
  }, ROOT);
}

export function existing(nodes: Nodes, path: Path): FileNode {
  const node = find(nodes, path);
  if (!node) throw new InputError(`No such file! ${mention(nameOf(path))} is not in /${path.slice(0, -1).join('/')}.`);
  return node;
}

export function contentAt(nodes: Nodes, path: Path): string {
  const { content, name } = existing(nodes, path);
  if (content === undefined) throw new InputError(`${mention(name)} is a folder, not a file.`);
  return content;
}

/** A node, its children, their children and so on, a level at a time. */
export function levelsBelow(nodes: Nodes, top: FileNode): FileNode[][] {
  const levels: FileNode[][] = [];
  for (let level = [top]; level.length > 0 && levels.length <= LIMITS.depth + 1; ) {
    levels.push(level);
    const folders = new Set(level.filter(isFolder).map(({ id }) => id));
    level = folders.size > 0 ? nodes.filter(({ parent }) => folders.has(parent)) : [];
  }
  return levels;
}

/** The folder that a new node at this path goes in. `levels` counts the node and what is below it. */
function vacancy(nodes: Nodes, path: Path, levels: number): FileNode {
  const name = nameOf(path);
  const fault = nameFault(name);
  if (fault) throw new InputError(fault);
  if (find(nodes, path)) throw new InputError(`The name ${mention(name)} already exists.`);
  const folder = existing(nodes, path.slice(0, -1));
  if (!isFolder(folder)) throw new InputError(`${mention(folder.name)} is a file, not a folder.`);
  if (path.length + levels - 1 > LIMITS.depth) throw new InputError(`Folders can nest at most ${LIMITS.depth} deep.`);
  return folder;
}

function withinLimits(nodes: Nodes): Nodes {
  if (nodes.length > LIMITS.nodes)
    throw new InputError(`The disk is full: it holds at most ${count(LIMITS.nodes)} files and folders.`);
  if (directoryOf(nodes).characters > LIMITS.disk) {
    throw new InputError(`The disk is full: it holds at most ${count(LIMITS.disk)} characters.`);
  }
  return nodes;
}

function stored(nodes: Nodes, node: FileNode): Nodes {
  if ((node.content?.length ?? 0) > LIMITS.file) {
    throw new InputError(`A file can have at most ${count(LIMITS.file)} characters.`);
  }
  return withinLimits(withNode(nodes, node));
}

/** Without `content` it is a folder. */
export function withNew(nodes: Nodes, path: Path, content?: string): Nodes {
  const entry = { id: directoryOf(nodes).freeId(), parent: vacancy(nodes, path, 1).id, name: nameOf(path) };
  return stored(nodes, content === undefined ? entry : { ...entry, content });
}

export function withContent(nodes: Nodes, path: Path, content: string): Nodes {
  contentAt(nodes, path);
  return stored(nodes, { ...existing(nodes, path), content });
}

/** Replaces a file's content, or makes the file. */
export function withFile(nodes: Nodes, path: Path, content: string): Nodes {
  return find(nodes, path) ? withContent(nodes, path, content) : withNew(nodes, path, content);
}

export function belowRoot(nodes: Nodes, path: Path): FileNode {
  if (path.length === 0) throw new InputError('The home folder cannot be removed, moved or copied.');
  return existing(nodes, path);
}

export function without(nodes: Nodes, path: Path): Nodes {
  const gone = new Set(levelsBelow(nodes, belowRoot(nodes, path)).flat());
  return nodes.filter((node) => !gone.has(node));
}

export function isInside(path: Path, folder: Path): boolean {
  return folder.every((name, index) => path[index]?.normalize() === name.normalize());
}

/** Where a move or a copy ends up: inside `to` if that is a folder. */
export function destination(nodes: Nodes, from: Path, to: Path): Path {
  const source = belowRoot(nodes, from);
  const there = find(nodes, to);
  if (isFolder(source) && isInside(to, from)) throw new InputError('A folder cannot go inside itself.');
  return there && isFolder(there) ? [...to, source.name] : to;
}

export function withMoved(nodes: Nodes, from: Path, to: Path): Nodes {
  const node = belowRoot(nodes, from);
  const parent = vacancy(nodes, to, levelsBelow(nodes, node).length).id;
  return nodes.with(nodes.indexOf(node), { ...node, parent, name: nameOf(to) });
}

export function withCopy(nodes: Nodes, from: Path, to: Path): Nodes {
  const top = belowRoot(nodes, from);
  const levels = levelsBelow(nodes, top);
  const originals = levels.flat();
  const newIds = new Map([[top.parent, vacancy(nodes, to, levels.length).id]]);
  let id = ROOT.id;
  const copies = originals.map((node) => {
    id = directoryOf(nodes).freeId(id);
    newIds.set(node.id, id);
    return { ...node, id, parent: newIds.get(node.parent) ?? ROOT.id, name: node === top ? nameOf(to) : node.name };
  });
  return withinLimits(nodes.concat(copies));
}
