import { Random } from '@retro/core';
import { randomInput } from '@retro/testkit/random-input';
import { ensureBuilt, SITE_FOLDER } from '../../support/project.ts';
import { pageMetrics, withOpenPage } from '../browser.ts';
import { PLAYS } from '../entrances.ts';
import type { Measurement, Suite } from '../suite.ts';

const MAX_MEGABYTES = 30;
/** Compiled code and drawing caches still fill a little after the first half. */
const MAX_GROWTH_MEGABYTES = 1;

function heapDuringPlay(path: string, minutes: number): Promise<Measurement> {
  return withOpenPage(SITE_FOLDER, path, async (page) => {
    const read = await pageMetrics(page);
    const random = new Random(path);
    const afterHalf = async (): Promise<number> => {
      for (const end = Date.now() + minutes * 30_000; Date.now() < end; await page.waitForTimeout(400))
        await randomInput(page, random);
      return (await read('JSHeapUsedSize')) / 1e6;
    };
    const [middle, end] = [await afterHalf(), await afterHalf()];
    return {
      work: `Heap of \`${path}\` after ${minutes / 2} and ${minutes} minutes`,
      measured: `${middle.toFixed(1)} MB, ${end.toFixed(1)} MB`,
      target: {
        text: `under ${MAX_MEGABYTES} MB, growth under ${MAX_GROWTH_MEGABYTES}`,
        met: end < MAX_MEGABYTES && end - middle < MAX_GROWTH_MEGABYTES,
      },
    };
  });
}

const suite: Suite = async function* ({ quick }) {
  ensureBuilt();
  // Nothing is timed, so the games can all run at once.
  yield* await Promise.all(PLAYS.map((path) => heapDuringPlay(path, quick ? 1 : 10)));
};

export default suite;
