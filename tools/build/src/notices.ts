import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const NOTICES_FILE = 'THIRD-PARTY-NOTICES.txt';

interface Licensed {
  readonly name: string;
  readonly version: string;
  readonly text?: string;
}

function installedPackageNotice(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return noticeOf({ name, version, text: file ? readFileSync(join(folder, file), 'utf8') : `Licence: ${license}` });
}

function noticeOf({ name, version, text = '' }: Licensed): string {
  return `${name} ${version}\n\n${text.trim()}`;
}

/** The notices that a bundled module brings with it. */
function noticesOf(moduleId: string): string[] {
  const installed = /^[^\0].*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(moduleId)?.[0];
  if (installed) return existsSync(join(installed, 'package.json')) ? [installedPackageNotice(installed)] : [];
  // Phaser is prebuilt, and the glyph sheets come from fonts: neither is a module of an installed package.
  const display = /^.*\/retro-display(?=\/)/.exec(moduleId)?.[0] ?? '';
  if (moduleId === `${display}/dist/phaser-game.js`) {
    return (JSON.parse(readFileSync(join(display, 'dist/licences.json'), 'utf8')) as Licensed[]).map(noticeOf);
  }
  return moduleId.startsWith(`${display}/src/generated/font`)
    ? [readFileSync(join(display, 'assets/FONTS-LICENSE.txt'), 'utf8').trim()]
    : [];
}

/** Puts the licences of all that is bundled beside the build, or into its page as a comment. */
export function thirdPartyNotices(place: 'file' | 'page', usedAtBuildTime: readonly string[] = []): Plugin {
  return {
    name: 'third-party-notices',
    apply: 'build',
    enforce: 'post',
    generateBundle(_options, bundle) {
      const notices = new Set([...this.getModuleIds(), ...usedAtBuildTime].flatMap(noticesOf));
      const source = `${['Third-party notices', ...[...notices].sort()].join(`\n\n${'='.repeat(72)}\n\n`)}\n`;
      const page = bundle['index.html'];
      if (place === 'page' && page?.type === 'asset') page.source += `<!--\n${source.replace(/-{2,}/g, '-')}-->\n`;
      else this.emitFile({ type: 'asset', fileName: NOTICES_FILE, source });
    },
  };
}
