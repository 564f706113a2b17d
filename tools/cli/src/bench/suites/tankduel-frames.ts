import type { Page } from '@playwright/test';
import { BARRAGE, barrageStates } from '@retro/tankduel/barrage';
import { queryOf } from '@retro/tankduel/link';
import { withGame } from '../browser.ts';
import { processorTimes } from '../processor-times.ts';
import { type Measurement, milliseconds, percentile, type Suite } from '../suite.ts';

const MEDIAN_LIMIT = 1;
const TAIL_LIMIT = 4;

interface TimedFrame {
  readonly time: number;
  readonly said: string;
}

/**
 * Times each frame from the first "Go!" on. The game is told that frames come exactly 60 a second, so each holds one
 * tick however busy the machine is, and a headless run of the same match says what is in it.
 */
function timeFrames(page: Page, count: number): Promise<TimedFrame[]> {
  return page.evaluate(
    (wanted) =>
      new Promise<TimedFrame[]>((resolve) => {
        const frames: TimedFrame[] = [];
        const request = window.requestAnimationFrame;
        const live = document.getElementById('live');
        let now: number | undefined;
        window.requestAnimationFrame = (callback) =>
          request((realNow) => {
            now = now === undefined ? realNow : now + 1000 / 60;
            const start = performance.now();
            callback(now);
            const time = performance.now() - start;
            const said = live?.lastElementChild?.textContent?.trim() ?? '';
            if (frames.length === 0 && said === 'Go!') performance.mark('go');
            if (frames.length > 0 || said === 'Go!') frames.push({ time, said });
            if (frames.length === wanted) resolve(frames);
          });
      }),
    count,
  );
}

function measurement(work: string, times: readonly number[]): Measurement {
  const [median, tail] = [percentile(times, 0.5), percentile(times, 0.99)];
  return {
    work: `Script time of ${times.length} frames ${work}`,
    measured: `median ${milliseconds(median)}, 99th percentile ${milliseconds(tail)}`,
    target: { text: `${MEDIAN_LIMIT} ms and ${TAIL_LIMIT} ms`, met: median <= MEDIAN_LIMIT && tail <= TAIL_LIMIT },
  };
}

const suite: Suite = async function* ({ quick }) {
  const played = barrageStates(quick ? 760 : 4000);
  const states = played.slice(played.findIndex(({ tick }) => tick === 0));
  const inMatch = <Result>(work: (page: Page) => Promise<Result>): Promise<Result> =>
    withGame('tankduel', `?${queryOf(BARRAGE)}&seed=${BARRAGE.seed}`, async (page) => {
      await page.keyboard.down('Space');
      return work(page);
    });
  const frames = await inMatch((page) => timeFrames(page, states.length));
  const firstHit = states.findIndex(({ outcome }) => outcome !== null);
  if (firstHit < 0 || frames.findIndex(({ said }) => said.includes('wins')) !== firstHit) {
    throw new Error('the match in the browser did not go as the headless one did');
  }
  const isBusy = (_: unknown, index: number): boolean =>
    states[index]?.shells.length === 20 || Boolean(states[index]?.outcome);
  const elapsed = frames.map(({ time }) => time);
  yield measurement('against the Ace, with 20 shells or a tank exploding', elapsed.filter(isBusy));
  yield measurement('against the Ace: the whole match', elapsed);
  // In a match of its own, since tracing takes time too.
  const used = await inMatch((page) => processorTimes(page, 'go', () => timeFrames(page, states.length)));
  yield measurement('with 20 shells or a tank exploding, in processor time', used.filter(isBusy));
};

export default suite;
