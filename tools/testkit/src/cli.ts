import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const RETRO: string = fileURLToPath(new URL('../../cli/dist/retro.js', import.meta.url));

export interface Outcome {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** Runs the built CLI as a user would. */
export function retro(args: readonly string[], input = ''): Outcome {
  const { status, stdout, stderr } = spawnSync(process.execPath, [RETRO, ...args], { input, encoding: 'utf8' });
  return { status, stdout, stderr };
}

/** An empty folder that lasts as long as the running test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'retro-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
