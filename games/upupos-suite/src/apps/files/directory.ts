import type { FileNode, Nodes } from '../../system/disk.ts';

/** Makes look-ups and sums quick on a disk of thousands of files. */
class Directory {
  characters = 0;
  private readonly positions = new Map<string, number>();
  private readonly ids = new Set<number>();
  /** Every id below it is taken. */
  private lowestFree = 1;

  /** A Mac spells the é of an uploaded name as e and an accent, and a keyboard does not: both are one name. */
  private static key(parent: number, name: string): string {
    return `${parent}/${name.normalize()}`;
  }

  positionOf(parent: number, name: string): number | undefined {
    return this.positions.get(Directory.key(parent, name));
  }

  /** The lowest that is free, above `after`. */
  freeId(after = 0): number {
    while (this.ids.has(this.lowestFree)) this.lowestFree++;
    let id = Math.max(this.lowestFree, after + 1);
    while (this.ids.has(id)) id++;
    return id;
  }

  note({ id, parent, name, content = '' }: FileNode, position: number, replaced?: FileNode): void {
    this.positions.set(Directory.key(parent, name), position);
    this.ids.add(id);
    this.characters += content.length - (replaced?.content?.length ?? 0);
  }
}

const directories = new WeakMap<Nodes, Directory>();

export function directoryOf(nodes: Nodes): Directory {
  let directory = directories.get(nodes);
  if (!directory) {
    directory = new Directory();
    for (const [position, node] of nodes.entries()) directory.note(node, position);
    directories.set(nodes, directory);
  }
  return directory;
}

/** Adds a node, or replaces the one of its name. The new list takes over the old one's directory. */
export function withNode(nodes: Nodes, node: FileNode): Nodes {
  const directory = directoryOf(nodes);
  const position = directory.positionOf(node.parent, node.name) ?? nodes.length;
  const changed = nodes.concat(position < nodes.length ? [] : [node]);
  changed[position] = node;
  directory.note(node, position, nodes[position]);
  directories.delete(nodes);
  directories.set(changed, directory);
  return changed;
}
