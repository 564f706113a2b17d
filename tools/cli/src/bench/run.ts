import { cpus } from 'node:os';
import { basename } from 'node:path';
import { UsageError } from '../support/failures.ts';
import type { BenchOptions, Suite } from './suite.ts';

const SUITES = new Map(
  Object.entries(import.meta.glob<Suite>('./suites/*.ts', { import: 'default' })).map(([path, load]) => [
    basename(path, '.ts'),
    load,
  ]),
);

export function listSuites(): void {
  console.log([...SUITES.keys()].join('\n'));
}

/** Prints a Markdown table for each suite, a row as soon as it is measured. */
export async function runSuites(names: readonly string[], options: BenchOptions): Promise<void> {
  const unknown = names.find((name) => !SUITES.has(name));
  if (unknown !== undefined)
    throw new UsageError(`there is no suite "${unknown}"; the suites are ${[...SUITES.keys()].join(', ')}`);
  console.log(`${cpus().length} × ${cpus()[0]?.model.trim()}, Node ${process.versions.node}`);
  let missed = 0;
  for (const [name, load] of SUITES) {
    if (names.length > 0 && !names.includes(name)) continue;
    console.log(`\n### ${name}\n\n| Work | Measured | Peer | Target |\n|---|---|---|---|`);
    for await (const { work, measured, peer = '', target } of (await load())(options)) {
      if (target?.met === false) missed++;
      console.log(
        `| ${work} | ${measured} | ${peer} | ${target ? `${target.text}: ${target.met ? 'met' : '**missed**'}` : ''} |`,
      );
    }
  }
  if (missed > 0) throw new Error(`${missed} of the targets were missed`);
}
