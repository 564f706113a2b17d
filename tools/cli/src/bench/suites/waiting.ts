import { ensureBuilt, SITE_FOLDER } from '../../support/project.ts';
import { pageMetrics, withOpenPage } from '../browser.ts';
import { ENTRANCES } from '../entrances.ts';
import { withStockPhaserPage } from '../stock-phaser.ts';
import { milliseconds, type Suite } from '../suite.ts';

const SETTLING_MILLISECONDS = 5000;
const MAX_SHARE = 0.1;

const WAITING_SCREENS = [
  'get24/',
  'get24/?hand=3,3,8,8&time=600',
  'brainbraiser/',
  ...ENTRANCES.filter((path) => path.startsWith('upupos')),
];

/** The main thread's busy time in each second of an untouched page. */
function busyTime(folder: string, path: string, seconds: number): Promise<number> {
  return withOpenPage(folder, path, async (page) => {
    const read = await pageMetrics(page);
    await page.waitForTimeout(SETTLING_MILLISECONDS);
    const before = await read('TaskDuration');
    await page.waitForTimeout(seconds * 1000);
    return (((await read('TaskDuration')) - before) * 1000) / seconds;
  });
}

const suite: Suite = async function* ({ quick }) {
  const seconds = quick ? 2 : 5;
  ensureBuilt();
  const stock = await withStockPhaserPage((folder) => busyTime(folder, '', seconds));
  for (const path of WAITING_SCREENS) {
    const busy = await busyTime(SITE_FOLDER, path, seconds);
    yield {
      work: `Main thread of \`${path}\`, untouched`,
      measured: `${milliseconds(busy)} a second (${((100 * busy) / stock).toFixed(1)}%)`,
      peer: `empty stock Phaser page: ${milliseconds(stock)}`,
      target: { text: `at most ${100 * MAX_SHARE}%`, met: busy <= MAX_SHARE * stock },
    };
  }
};

export default suite;
