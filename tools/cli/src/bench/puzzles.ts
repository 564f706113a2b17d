// What the suites of UpUpOS's puzzles share.
import { spawnSync } from 'node:child_process';
import type { Locator, Page } from '@playwright/test';
import { medianTime } from './suite.ts';

/** The median time of three runs of a program. Its output is thrown away. */
export function programTime(program: string, args: readonly string[], input = ''): number {
  return medianTime(3, () => {
    const { status, error } = spawnSync(program, args, { input, stdio: ['pipe', 'ignore', 'inherit'] });
    if (status !== 0) throw error ?? new Error(`${program} ${args.join(' ')} failed`);
  });
}

/** The same for this CLI. */
export function commandTime(args: readonly string[], input = ''): number {
  return programTime(process.execPath, [process.argv[1] ?? '', ...args], input);
}

/** Clicks something, and times from the click to the end of the first frame that changes the board's cells. */
export async function timeToAnswer(page: Page, clicked: Locator): Promise<number> {
  const watch = await page.evaluateHandle(() => ({
    time: new Promise<number>((resolve) => {
      let start = 0;
      addEventListener('click', ({ timeStamp }) => (start = timeStamp), { capture: true, once: true });
      const observer = new MutationObserver((changes) => {
        if (start === 0 || !changes.some(({ target }) => (target as Element).role === 'gridcell')) return;
        observer.disconnect();
        setTimeout(() => resolve(performance.now() - start));
      });
      observer.observe(document.body, { subtree: true, attributeFilter: ['aria-label'] });
    }),
  }));
  // As a person would, let the last screen be drawn first.
  await page.waitForTimeout(300);
  await clicked.click();
  return watch.evaluate(({ time }) => time);
}
