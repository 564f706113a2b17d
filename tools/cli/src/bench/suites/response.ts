import type { Page } from '@playwright/test';
import { Random } from '@retro/core';
import { randomInput } from '@retro/testkit/random-input';
import { ensureBuilt, SITE_FOLDER } from '../../support/project.ts';
import { withOpenPage } from '../browser.ts';
import { ENTRANCES, PLAYS } from '../entrances.ts';
import { milliseconds, type Suite } from '../suite.ts';

interface Observed {
  /** Browsers report only tasks of more than 50 ms. */
  readonly longTasks: number[];
  keys: number;
  /** Keys after which the canvas had not been drawn by the end of the next frame. */
  lateKeys: number;
}

function observe(page: Page): Promise<void> {
  return page.evaluate(() => {
    const observed: Observed = { longTasks: [], keys: 0, lateKeys: 0 };
    Object.assign(window, { observed });
    new PerformanceObserver((list) =>
      observed.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
    let draws = 0;
    const context = document.querySelector('canvas')?.getContext('2d') as CanvasRenderingContext2D;
    const save = context.save.bind(context);
    context.save = () => {
      draws++;
      save();
    };
    // Added after the game's own listener, so that its frame callback runs after the game's too.
    window.addEventListener('keydown', ({ key, target }) => {
      if (key === 'Escape' || !(target instanceof Element) || !target.closest('.stage')) return;
      const before = draws;
      observed.keys++;
      requestAnimationFrame(() => {
        if (draws === before) observed.lateKeys++;
      });
    });
  });
}

const suite: Suite = async function* ({ quick }) {
  ensureBuilt();
  for (const path of new Set([...PLAYS, ...ENTRANCES])) {
    const { longTasks, keys, lateKeys } = await withOpenPage(SITE_FOLDER, path, async (page) => {
      await page.waitForTimeout(2000);
      await observe(page);
      const random = new Random(Date.now());
      for (const end = Date.now() + (quick ? 3000 : 12_000); Date.now() < end; await page.waitForTimeout(40))
        await randomInput(page, random);
      return page.evaluate(() => (window as unknown as { observed: Observed }).observed);
    });
    const tasks =
      longTasks.length === 0
        ? 'no task over 50 ms'
        : `${longTasks.length} over 50 ms, at worst ${milliseconds(Math.max(...longTasks))}`;
    yield {
      work: `Random input in \`${path}\``,
      measured: `${keys - lateKeys} of ${keys} keys drawn on the next frame; ${tasks}`,
      target: { text: 'all; none', met: lateKeys === 0 && longTasks.length === 0 },
    };
  }
};

export default suite;
