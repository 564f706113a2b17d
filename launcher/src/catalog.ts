import { manifest as brainbraiserManifest } from '@retro/brainbraiser/manifest';
import type { Headless, Manifest } from '@retro/cabinet/contract';
import { manifest as flappyManifest } from '@retro/flappy/manifest';
import { manifest as get24Manifest } from '@retro/get24/manifest';
import { manifest as tankduelManifest } from '@retro/tankduel/manifest';
import { manifest as upuposSuiteManifest } from '@retro/upupos-suite/manifest';

export interface CatalogEntry {
  readonly manifest: Manifest;
  headless(): Promise<{ default: Headless }>;
}

/** Every game, in the hub's order. `retro new` adds to it. */
export const catalog: readonly CatalogEntry[] = [
  { manifest: get24Manifest, headless: () => import('@retro/get24/headless') },
  { manifest: tankduelManifest, headless: () => import('@retro/tankduel/headless') },
  { manifest: flappyManifest, headless: () => import('@retro/flappy/headless') },
  { manifest: brainbraiserManifest, headless: () => import('@retro/brainbraiser/headless') },
  { manifest: upuposSuiteManifest, headless: () => import('@retro/upupos-suite/headless') },
];
