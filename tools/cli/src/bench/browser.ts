import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { serveFolder } from '@retro/build/server';
import { launchOptions } from '@retro/testkit/browser';
import { ensureBrowser } from '../support/install-browser.ts';
import { ensureBuilt, ROOT } from '../support/project.ts';

/** Isolation makes `performance.now()` exact to 5 µs instead of 100. */
const PRECISE_TIMERS = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };

/** Serves a folder, and hands over a blank 1280×800 page of a new browser with the folder's address. */
export async function withPage<Result>(
  folder: string,
  work: (page: Page, address: string) => Promise<Result>,
): Promise<Result> {
  ensureBrowser();
  const server = await serveFolder(folder, { headers: PRECISE_TIMERS });
  const browser = await chromium.launch(launchOptions());
  try {
    return await work(
      await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: 'block' }),
      server.address,
    );
  } finally {
    await browser.close();
    server.close();
  }
}

/** Like `withPage`, but hands the page over after the first frame of a path. */
export function withOpenPage<Result>(
  folder: string,
  path: string,
  work: (page: Page) => Promise<Result>,
): Promise<Result> {
  return withPage(folder, async (page, address) => {
    await page.goto(address + path, { timeout: 0 });
    await page.waitForFunction(() => performance.getEntriesByName('first-frame').length > 0);
    return work(page);
  });
}

/** Opens a game's standalone build at a query such as `?seed=1`. */
export function withGame<Result>(game: string, query: string, work: (page: Page) => Promise<Result>): Promise<Result> {
  ensureBuilt(game);
  return withOpenPage(join(ROOT, 'games', game, 'dist/site'), query, work);
}

/** The script time of each of the next frames, in milliseconds: input, rules, view and Phaser together. */
export function frameScriptTimes(page: Page, frames: number): Promise<number[]> {
  return page.evaluate(
    (wanted) =>
      new Promise<number[]>((resolve) => {
        const times = new Map<number, number>();
        const request = window.requestAnimationFrame;
        window.requestAnimationFrame = (callback) =>
          request((frame) => {
            const start = performance.now();
            callback(frame);
            times.set(frame, (times.get(frame) ?? 0) + performance.now() - start);
            if (times.size < wanted) return;
            window.requestAnimationFrame = request;
            resolve([...times.values()]);
          });
      }),
    frames,
  );
}

/** From the last key or click of an act until the game has answered in its live text, and drawn the next frame. */
export async function answerTime(page: Page, act: () => Promise<unknown>): Promise<number> {
  const timer = await page.evaluateHandle(() => ({
    time: new Promise<number>((resolve) => {
      const listening = new AbortController();
      let start = 0;
      const begin = (): void => {
        start = performance.now();
      };
      for (const type of ['keydown', 'click'])
        addEventListener(type, begin, { capture: true, signal: listening.signal });
      new MutationObserver((_, observer) => {
        observer.disconnect();
        listening.abort();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
      }).observe(document.querySelector('#live') as Node, { childList: true });
    }),
  }));
  await act();
  return timer.evaluate(({ time }) => time);
}

/** Reads one of Chromium's counters for a page, such as `TaskDuration` or `JSHeapUsedSize`. */
export async function pageMetrics(page: Page): Promise<(name: string) => Promise<number>> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  return async (name) => {
    if (name === 'JSHeapUsedSize') await session.send('HeapProfiler.collectGarbage');
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.find((metric) => metric.name === name)?.value ?? Number.NaN;
  };
}
