import { existsSync } from 'node:fs';
import { findBrowser } from '@retro/testkit/browser';
import { runTool } from '../../../toolchain.js';
import { ROOT } from './project.ts';

export function ensureBrowser(): void {
  if (findBrowser()) return;
  const debian = process.getuid?.() === 0 && existsSync('/usr/bin/apt-get');
  console.error(`No Chrome or Chromium was found. Installing ${debian ? "Debian's" : "Playwright's"} Chromium…`);
  if (debian) {
    const options = { quiet: true, env: { DEBIAN_FRONTEND: 'noninteractive' } };
    runTool(ROOT, ['apt-get', 'update'], options);
    runTool(ROOT, ['apt-get', 'install', '-y', '--no-install-recommends', 'chromium', 'fonts-dejavu-core'], options);
  } else {
    runTool(ROOT, ['playwright', 'install', 'chromium']);
  }
  if (!findBrowser())
    throw new Error('there is still no browser; install Chrome or Chromium, or name one in CHROME_PATH');
}
