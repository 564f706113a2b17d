import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { runTool } from '../../../toolchain.js';
import { writeOutput } from '../support/files.ts';
import { ROOT } from '../support/project.ts';
import { answersTableAsset } from './answers-table.ts';
import type { Asset } from './asset.ts';
import { iconAssets } from './icons.ts';
import { pictureAssets } from './pictures.ts';
import { samePicture } from './png.ts';
import { sheetAssets } from './sheets.ts';

function entriesOf(folder: string): string[] {
  return existsSync(join(ROOT, folder)) ? readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`) : [];
}

function isStale({ path, content }: Asset): boolean {
  if (!existsSync(join(ROOT, path))) return true;
  const [stored, wanted] = [readFileSync(join(ROOT, path)), Buffer.from(content)];
  return !(path.endsWith('.png') ? samePicture(stored, wanted) : stored.equals(wanted));
}

/** Brings the assets up to date unless it only checks, and returns the paths that were not. */
async function reconcile(assets: readonly Asset[], check: boolean): Promise<string[]> {
  const stale = assets.filter(isStale);
  for (const { path, content } of stale) {
    if (!check) await writeOutput(join(ROOT, path), content);
    console.log(`${check ? 'stale' : 'wrote'} ${path}`);
  }
  return stale.map(({ path }) => path);
}

/** Generated modules whose source is gone. */
function sweep(packages: readonly string[], assets: readonly Asset[], check: boolean): string[] {
  const orphans = packages
    .flatMap((folder) => entriesOf(`${folder}/src/generated`))
    .filter((path) => path.endsWith('.ts') && !assets.some((asset) => asset.path === path))
    .filter((path) => readFileSync(join(ROOT, path), 'utf8').startsWith('// Made by `retro assets`'));
  for (const path of orphans) {
    if (!check) rmSync(join(ROOT, path));
    console.log(`${check ? 'stale' : 'removed'} ${path}`);
  }
  return orphans;
}

export async function regenerate({ check, mapColours }: { check: boolean; mapColours: boolean }): Promise<void> {
  const packages = ['packages', 'games', 'tools'].flatMap(entriesOf);
  const modules = [
    ...packages.flatMap((folder) => sheetAssets(ROOT, folder, mapColours)),
    await answersTableAsset(ROOT),
  ];
  const stale = [...(await reconcile(modules, check)), ...sweep(packages, modules, check)];
  if (stale.length > 0 && !check) {
    // Pictures are drawn from the modules, and this process was built with the old ones.
    runTool(ROOT, ['node', 'tools/bootstrap.js', 'assets']);
    return;
  }
  stale.push(...(await reconcile([...(await pictureAssets()), ...iconAssets()], check)));
  if (check && stale.length > 0) throw new Error(`${stale.length} of the derived assets are stale; run "retro assets"`);
  if (stale.length === 0) console.error('Every asset is up to date.');
}
