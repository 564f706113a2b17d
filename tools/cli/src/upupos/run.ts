import { randomInt } from 'node:crypto';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { dayOf } from '@retro/core';
import { type Disk, memoryDisk, playTextGame, runSystem, type Terminal } from '@retro/upupos-suite/system';
import { UsageError } from '../support/failures.ts';
import { FileDisk } from './file-disk.ts';
import { PipedTerminal } from './piped-terminal.ts';

function runOn(terminal: Terminal, disk: Disk): Promise<void> {
  const clock = { now: () => performance.now(), today: () => dayOf(new Date()) };
  return runSystem({ terminal, disk, clock, freshSeed: () => randomInt(1_000_000_000), playGame: playTextGame });
}

export async function runUpupos(diskPath: string | undefined): Promise<void> {
  if (diskPath === '-') throw new UsageError('--disk must name a file');
  // A person's files are always kept. A script starts from a blank disk unless it names one.
  const path = diskPath ?? (process.stdin.isTTY ? join(homedir(), '.retro-arcade', 'upupos-disk.json') : undefined);
  const interactive = process.stdin.isTTY && process.stdout.isTTY;
  const file = path === undefined ? undefined : await FileDisk.open(path, interactive ? 'each change' : 'on commit');
  const terminal = interactive
    ? await (await import('./real-terminal.ts')).RealTerminal.boot()
    : new PipedTerminal(async () => file?.commit());
  try {
    await runOn(terminal, file ?? memoryDisk());
  } finally {
    await terminal.close();
  }
}
