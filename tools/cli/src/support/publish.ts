import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { writeOutput } from './files.ts';

const OUR_MARK = '<meta name="generator" content="Retro Arcade">';

/** The path of every file under a folder, by its name relative to the folder. */
export function filesOf(folder: string): Map<string, string> {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return new Map(
    names.map((name) => [name, join(folder, name)] as const).filter(([, path]) => statSync(path).isFile()),
  );
}

/** Copies a build into a folder. It deletes nothing, and replaces files only where an earlier build stands. */
export async function publish(files: ReadonlyMap<string, string>, folder: string, page: string): Promise<void> {
  const existing = (name: string): Buffer | undefined =>
    existsSync(join(folder, name)) ? readFileSync(join(folder, name)) : undefined;
  const changed = [...files]
    .map(([name, source]) => ({ name, content: readFileSync(source), before: existing(name) }))
    .filter(({ content, before }) => !before?.equals(content));
  const earlierBuild = existing(page)?.includes(OUR_MARK) ?? false;
  const foreign = changed.find(
    ({ name, before }) => before && !(name.endsWith('.html') ? before.includes(OUR_MARK) : earlierBuild),
  );
  if (foreign)
    throw new Error(`${join(folder, foreign.name)} is not from an earlier build; move it, or choose another --out`);
  // Pages go last, so that a folder that is being served never names a file that is not there yet.
  for (const pages of [false, true]) {
    const batch = changed.filter(({ name }) => /\.html$|^sw\.js$/.test(name) === pages);
    await Promise.all(batch.map(({ name, content }) => writeOutput(join(folder, name), content)));
  }
}
