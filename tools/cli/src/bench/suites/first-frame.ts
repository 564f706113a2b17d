import { ensureBuilt, SITE_FOLDER } from '../../support/project.ts';
import { withPage } from '../browser.ts';
import { ENTRANCES } from '../entrances.ts';
import { withStockPhaserPage } from '../stock-phaser.ts';
import { type Measurement, milliseconds, percentile, type Suite } from '../suite.ts';

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const CPU_SLOWDOWN = 4;
const MAX_KILOBYTES = 190;
const MAX_HUB_SCRIPT_KILOBYTES = 20;

interface Load {
  readonly time: number;
  readonly kilobytes: number;
}

/** From navigation to the page's `first-frame` mark, in a new browser with an empty cache. */
function coldLoad(folder: string, path: string): Promise<Load> {
  return withPage(folder, async (page, address) => {
    // A browser that has just started is still busy with itself.
    await page.waitForTimeout(1500);
    const session = await page.context().newCDPSession(page);
    await session.send('Network.enable');
    await session.send('Network.emulateNetworkConditions', SLOW_NETWORK);
    await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
    await page.goto(address + path, { waitUntil: 'commit' });
    return page.evaluate(
      () =>
        new Promise<Load>((resolve) => {
          new PerformanceObserver(() => {
            const time = performance.getEntriesByName('first-frame')[0]?.startTime;
            if (time === undefined) return;
            const fetched = ['navigation', 'resource'].flatMap((type) =>
              performance.getEntriesByType(type),
            ) as PerformanceResourceTiming[];
            const bytes = fetched
              .filter(({ startTime }) => startTime < time)
              .reduce((sum, entry) => sum + entry.encodedBodySize, 0);
            resolve({ time, kilobytes: bytes / 1000 });
          }).observe({ type: 'mark', buffered: true });
        }),
    );
  });
}

async function medianLoad(folder: string, path: string, runs: number): Promise<Load> {
  const loads: Load[] = [];
  while (loads.length < runs) loads.push(await coldLoad(folder, path));
  return {
    time: percentile(
      loads.map(({ time }) => time),
      0.5,
    ),
    kilobytes: Math.max(...loads.map(({ kilobytes }) => kilobytes)),
  };
}

function describe({ time, kilobytes }: Load): string {
  return `${milliseconds(time)}, ${Math.round(kilobytes)} kB`;
}

async function hubScript(): Promise<Measurement> {
  const bytes = await withPage(SITE_FOLDER, async (page, address) => {
    await page.goto(address, { waitUntil: 'networkidle' });
    return page.evaluate(() =>
      (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
        .filter(({ name }) => name.endsWith('.js'))
        .reduce((sum, entry) => sum + entry.encodedBodySize, 0),
    );
  });
  const target = { text: `at most ${MAX_HUB_SCRIPT_KILOBYTES} kB`, met: bytes <= MAX_HUB_SCRIPT_KILOBYTES * 1000 };
  return { work: "The hub's scripts, gzipped", measured: `${(bytes / 1000).toFixed(1)} kB`, target };
}

const suite: Suite = async function* ({ quick }) {
  const runs = quick ? 1 : 5;
  ensureBuilt();
  const stock = await withStockPhaserPage((folder) => medianLoad(folder, '', runs));
  for (const path of ENTRANCES) {
    const load = await medianLoad(SITE_FOLDER, path, runs);
    yield {
      work: `First frame of \`${path}\``,
      measured: `${describe(load)} (${(stock.time / load.time).toFixed(1)}×)`,
      peer: `empty stock Phaser page: ${describe(stock)}`,
      target: { text: `2×, ${MAX_KILOBYTES} kB`, met: load.time <= stock.time / 2 && load.kilobytes <= MAX_KILOBYTES },
    };
  }
  yield hubScript();
};

export default suite;
