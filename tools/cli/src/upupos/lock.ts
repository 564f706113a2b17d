import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const MAX_WAIT_MILLISECONDS = 30_000;

/** A lock that is this old and still names no process was cut off while it was being made. */
const UNNAMED_MILLISECONDS = 2000;

function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

function isAbandoned(lock: string): boolean {
  try {
    const owner = Number(readFileSync(lock, 'utf8'));
    if (!(owner > 0)) return Date.now() - statSync(lock).mtimeMs > UNNAMED_MILLISECONDS;
    // Signal 0 only asks whether the process exists.
    process.kill(owner, 0);
    return owner === process.pid;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

/** Waits until no other process is changing the file. Returns the way to let the next one in. */
export async function lockFile(path: string): Promise<() => void> {
  const lock = `${path}.lock`;
  const release = (): void => {
    process.off('exit', release);
    rmSync(lock, { force: true });
  };
  for (const start = Date.now(); Date.now() - start < MAX_WAIT_MILLISECONDS; ) {
    try {
      writeFileSync(lock, String(process.pid), { flag: 'wx' });
      process.on('exit', release);
      return release;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
    if (isAbandoned(lock)) release();
    else await sleep(10);
  }
  throw new Error(`another UpUpOS is holding ${lock}`);
}
