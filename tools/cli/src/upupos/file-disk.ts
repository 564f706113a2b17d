import { mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { checked, InputError, messageOf, parseJson } from '@retro/core';
import { type Disk, type Nodes, nodesSchema } from '@retro/upupos-suite/system';
import * as v from 'valibot';
import { fileError, readBytes, writeOutput } from '../support/files.ts';
import { lockFile } from './lock.ts';

const HEADER = { format: 'upupos-disk', version: 1 } as const;

/** A full disk takes less, even with every character escaped. */
const MAX_BYTES = 100_000_000;

const diskSchema = v.object(
  {
    format: v.literal(HEADER.format, 'it is not an UpUpOS disk'),
    version: v.literal(HEADER.version, 'it is from a newer version'),
    nodes: nodesSchema,
  },
  'it is not an UpUpOS disk',
);

/** Changes whenever the file is replaced or edited. Empty while there is no file. */
function stampOf(path: string): string {
  try {
    const stats = statSync(path, { throwIfNoEntry: false, bigint: true });
    return stats ? `${stats.ino} ${stats.size} ${stats.ctimeNs}` : '';
  } catch (error) {
    throw fileError('read', path, error);
  }
}

async function readNodes(path: string): Promise<Nodes> {
  const bytes = await readBytes(path, MAX_BYTES);
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return text.trim() === '' ? [] : checked(diskSchema, parseJson(text)).nodes;
  } catch (error) {
    throw fileError('read', path, error);
  }
}

/** A disk in one JSON file, which is replaced whole or not at all. Several processes can share it. */
export class FileDisk implements Disk {
  readonly lasting = true;
  private nodes: Nodes = [];
  private stored = { stamp: '', nodes: this.nodes };
  /** Set from the first change until the commit. */
  private unlock: (() => void) | undefined;

  private constructor(
    private readonly path: string,
    private readonly saving: 'each change' | 'on commit',
  ) {}

  /** A file that is no disk is refused here, and left as it is. */
  static async open(path: string, saving: FileDisk['saving']): Promise<FileDisk> {
    const disk = new FileDisk(path, saving);
    await disk.refresh();
    return disk;
  }

  read(): Promise<Nodes> {
    return this.recoverably(async () => {
      if (!this.unlock) await this.refresh();
      return this.nodes;
    });
  }

  update(change: (nodes: Nodes) => Nodes): Promise<Nodes> {
    return this.recoverably(async () => {
      try {
        if (!this.unlock) await this.begin();
        this.nodes = change(this.nodes);
      } finally {
        if (this.saving === 'each change') await this.commit();
      }
      return this.nodes;
    });
  }

  async commit(): Promise<void> {
    try {
      if (this.nodes === this.stored.nodes) return;
      await writeOutput(this.path, `${JSON.stringify({ ...HEADER, nodes: this.nodes })}\n`);
      this.stored = { stamp: stampOf(this.path), nodes: this.nodes };
    } finally {
      this.nodes = this.stored.nodes;
      this.unlock?.();
      this.unlock = undefined;
    }
  }

  /** A person is told of a failure and can go on; a script stops at it. */
  private recoverably(work: () => Promise<Nodes>): Promise<Nodes> {
    if (this.saving === 'on commit') return work();
    return work().catch((error) => {
      throw new InputError(messageOf(error));
    });
  }

  private async begin(): Promise<void> {
    try {
      mkdirSync(dirname(this.path), { recursive: true });
      this.unlock = await lockFile(this.path);
    } catch (error) {
      throw fileError('write', this.path, error);
    }
    await this.refresh();
  }

  private async refresh(): Promise<void> {
    const stamp = stampOf(this.path);
    if (stamp === this.stored.stamp) return;
    this.nodes = stamp === '' ? [] : await readNodes(this.path);
    this.stored = { stamp, nodes: this.nodes };
  }
}
