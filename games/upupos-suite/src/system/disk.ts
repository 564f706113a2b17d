export interface FileNode {
  readonly id: number;
  /** The id of its folder. The root is 0, and is not stored. */
  readonly parent: number;
  readonly name: string;
  /** A folder has none. */
  readonly content?: string;
}

/** Every file and folder, in the order of their creation. */
export type Nodes = readonly FileNode[];

export interface Disk {
  /** Whether the files will still be there after a shutdown. */
  readonly lasting: boolean;
  read(): Promise<Nodes>;
  /** Applies a change to what is stored now, and resolves once it is safe. A change that throws stores nothing. */
  update(change: (nodes: Nodes) => Nodes): Promise<Nodes>;
}

export function memoryDisk(initial: Nodes = []): Disk {
  let nodes = initial;
  return {
    lasting: false,
    read: async () => nodes,
    async update(change) {
      nodes = change(nodes);
      return nodes;
    },
  };
}
