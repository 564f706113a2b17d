import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

const NAMES = ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser', 'chrome'];

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** `CHROME_PATH`, a Chrome or Chromium that is installed, or Playwright's own. */
export function findBrowser(): string | undefined {
  const onPath = NAMES.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)));
  return (
    process.env.CHROME_PATH ?? [...onPath, ...USUAL_PLACES, chromium.executablePath()].find((path) => existsSync(path))
  );
}

/** This list replaces Playwright's own, so it repeats those that keep the browser quiet and pages predictable. */
const UNWANTED_FEATURES = [
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  // Even a headless window loads its address bar's pop-ups, at a second of CPU time for each test.
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxPopup',
  'SpareRendererForSitePerProcess',
];

export function launchOptions(): LaunchOptions {
  // With no graphics card, Chromium's emulation of one is far slower than drawing without it.
  return {
    executablePath: findBrowser(),
    args: ['--disable-gpu', '--disable-quic', `--disable-features=${UNWANTED_FEATURES.join()}`],
  };
}
