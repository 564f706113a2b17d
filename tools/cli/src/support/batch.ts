// What the `generate` commands share.
import { once } from 'node:events';
import type { Argv } from 'yargs';
import { textOption, wholeNumber } from './commands.ts';

export interface Batch {
  readonly count: number;
  readonly seed: string | undefined;
}

export function withBatchOptions(yargs: Argv): Argv<Batch> {
  return yargs
    .option('count', {
      type: 'number',
      default: 1,
      requiresArg: true,
      describe: 'How many to make',
      coerce: wholeNumber('--count', 0, 10_000_000),
    })
    .option('seed', textOption('Any text: the same seed gives the same puzzles'));
}

/** Prints each item as it is made, from a seed of its own: a longer batch begins with the shorter one. */
export async function printBatch({ count, seed }: Batch, make: (seed: string) => string, between = ''): Promise<void> {
  const base = seed ?? crypto.randomUUID();
  for (let index = 0; index < count; index++) {
    const text = `${index > 0 ? between : ''}${make(`${base}/${index}`)}\n`;
    if (!process.stdout.write(text)) await once(process.stdout, 'drain');
  }
}
