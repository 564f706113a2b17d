import { spawnSync } from 'node:child_process';
import { medianTime } from './suite.ts';

/** The median time of three runs of a program. Its output is thrown away. */
export function programTime(program: string, args: readonly string[], input = ''): number {
  return medianTime(3, () => {
    const { status, error } = spawnSync(program, args, { input, stdio: ['pipe', 'ignore', 'inherit'] });
    if (status !== 0) throw error ?? new Error(`${program} ${args.join(' ')} failed`);
  });
}

/** The same for this CLI. */
export function commandTime(args: readonly string[], input = ''): number {
  return programTime(process.execPath, [process.argv[1] ?? '', ...args], input);
}
