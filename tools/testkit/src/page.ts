import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, type Locator, type Page } from '@playwright/test';
import type axe from 'axe-core';
import { packageOf, test } from './fixtures.ts';

/** Opens an address relative to the site, and waits for the game's first frame. */
export async function openGame(page: Page, address = './'): Promise<void> {
  await page.goto(address);
  await firstFrame(page);
}

export async function firstFrame(page: Page): Promise<void> {
  await page.waitForFunction(() => performance.getEntriesByName('first-frame').length > 0);
}

/** Opens a title screen, after which time passes only by `page.clock.runFor`. */
export async function openStillTitle(page: Page): Promise<void> {
  await page.clock.install({ time: 0 });
  await page.goto('./');
  await expect(target(page, 'play')).toBeFocused();
  await page.clock.pauseAt(3_600_000);
}

/** The `file:` address of the single-file build of the game that holds the running test. */
export function singleFileAddress(): string {
  return pathToFileURL(join(packageOf(test.info().file), 'dist/single-file/index.html')).href;
}

/** What the game said last. */
export function liveText(page: Page): Locator {
  return page.locator('#live');
}

/** A target of the picture, by its id. */
export function target(page: Page, id: string): Locator {
  return page.locator(`[data-target="${id}"]`);
}

/** The pixels on the canvas as text, to compare with another moment's. */
export function canvasImage(page: Page): Promise<string> {
  return page.locator('.stage canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
}

/** The rules that axe finds broken, with where. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core/axe.min.js') });
  const { violations } = await page.evaluate(() => (window as unknown as { axe: typeof axe }).axe.run());
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
