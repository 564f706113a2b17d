import { range } from '@retro/core';
import { pilotedMatch } from '@retro/flappy/pilot';
import { frameScriptTimes, withGame } from '../browser.ts';
import { type Measurement, milliseconds, percentile, type Suite } from '../suite.ts';

/** Two minutes: the last half minute is at the top pace and the narrowest gaps. */
const TICKS = 8400;

function flyable(mode: 'classic' | 'pipes', seeds: number): Measurement {
  const start = performance.now();
  const flown = range(seeds).filter((seed) => pilotedMatch({ mode, seed }, TICKS).result === undefined).length;
  const perTick = (performance.now() - start) / (seeds * TICKS);
  return {
    work: `The pilot flies two minutes of ${seeds} ${mode} courses`,
    measured: `${flown} flown, ${milliseconds(perTick)} a tick`,
    target: { text: 'all', met: flown === seeds },
  };
}

function frameTimes(work: string, times: readonly number[]): Measurement {
  const median = percentile(times, 0.5);
  return {
    work: `A frame's script time, ${work}`,
    measured: `median ${milliseconds(median)}, 99th percentile ${milliseconds(percentile(times, 0.99))}`,
    target: { text: 'median at most 0.5 ms', met: median <= 0.5 },
  };
}

/** Live play by a key every 0.57 s, which holds the bird level. Crashes and restarts are among the frames. */
function inPlay(query: string, frames: number, withController: boolean): Promise<number[]> {
  return withGame('flappy', query, async (page) => {
    if (withController) {
      await page.keyboard.press('Escape');
      await page.getByRole('button', { name: 'Show the on-screen controller' }).click();
    }
    let measuring = true;
    const times = frameScriptTimes(page, frames).finally(() => {
      measuring = false;
    });
    while (measuring) {
      await page.keyboard.press('Space');
      await page.waitForTimeout(570);
    }
    return times;
  });
}

export default (async function* ({ quick }) {
  const frames = quick ? 150 : 1200;
  yield frameTimes('in Classic', await inPlay('?mode=classic', frames, false));
  yield frameTimes('in Pipes, with the on-screen controller', await inPlay('?mode=pipes', frames, true));
  const demo = await withGame('flappy', '', (page) => frameScriptTimes(page, 3 * frames));
  yield frameTimes(`on the title screen as the pilot flies${quick ? '' : ' through a day and a night'}`, demo);
  for (const mode of ['classic', 'pipes'] as const) yield flyable(mode, quick ? 20 : 1000);
} satisfies Suite);
