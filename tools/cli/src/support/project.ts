import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type CatalogEntry, catalog } from '@retro/launcher/catalog';
import { build } from '../../../toolchain.js';
import { UsageError } from './failures.ts';

/** The checkout, or the installed package: both hold the builds at the same places. */
export const ROOT: string = fileURLToPath(new URL(/* @vite-ignore */ '../../..', import.meta.url));

export const SITE_FOLDER: string = join(ROOT, 'launcher/dist');

const IS_CHECKOUT = existsSync(join(ROOT, 'pnpm-workspace.yaml'));

export function requireSources(command: string): void {
  if (!IS_CHECKOUT) throw new Error(`"${command}" needs the sources: run it in a clone of the repository`);
}

export function gameNamed(id: string): CatalogEntry {
  const entry = catalog.find(({ manifest }) => manifest.id === id);
  if (entry) return entry;
  throw new UsageError(
    `there is no game "${id}"; the games are ${catalog.map(({ manifest }) => manifest.id).join(', ')}`,
  );
}

/** Brings one game's build, or the site's, up to date. An installed package comes built. */
export function ensureBuilt(game?: string): void {
  if (IS_CHECKOUT) build(ROOT, [game ?? 'launcher']);
}
