import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { range } from '@retro/core';
import { Minelayer } from '@retro/upupos-suite/games/mine';
import { withGame } from '../browser.ts';
import { commandTime, programTime, timeToAnswer } from '../puzzles.ts';
import { type BenchOptions, type Measurement, medianTime, milliseconds, percentile } from '../suite.ts';

const PEER = 'sgt-mines';

function findPeer(): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/games'];
  return folders.map((folder) => join(folder, PEER)).find((path) => existsSync(path));
}

/** Both are whole commands, start included. */
function race(size: string, mines: number, boards: number): Measurement {
  const work = `\`retro generate mines\`, ${boards} no-guess boards of ${size} with ${mines} mines: each`;
  const ours =
    commandTime(['generate', 'mines', '--size', size, '--mines', `${mines}`, '--count', `${boards}`]) / boards;
  const peer = findPeer();
  if (!peer)
    return {
      work,
      measured: milliseconds(ours),
      peer: `not measured: ${PEER} (Debian’s sgt-puzzles) is not installed`,
    };
  const theirs = programTime(peer, ['--generate', `${boards}`, `${size}n${mines}`]) / boards;
  return {
    work,
    measured: `${milliseconds(ours)} (${(theirs / ours).toFixed(1)}×)`,
    peer: `${PEER} --generate: ${milliseconds(theirs)}`,
    target: { text: '2×', met: theirs / ours >= 2 },
  };
}

export default async function* ({ quick }: BenchOptions): AsyncIterable<Measurement> {
  yield race('30x16', 99, quick ? 500 : 3000);
  if (!quick) yield race('30x16', 170, 500);

  const large = new Minelayer({ width: 200, height: 200, count: 8000 }, 0);
  yield {
    work: 'One no-guess board of 200x200 with 8000 mines',
    measured: milliseconds(medianTime(5, () => large.lay(crypto.randomUUID()))),
  };

  const waits = await withGame('upupos-suite', '?open=mine&deal=30x16n99', async (page) => {
    const times: number[] = [];
    for (const _ of range(quick ? 5 : 30)) {
      times.push(await timeToAnswer(page, page.getByRole('gridcell', { name: 'row 8, column 15: hidden' })));
      await page.keyboard.press('n');
      await page.locator('dialog button[value="expert"]').click();
      await page.getByRole('button', { name: 'Start', exact: true }).click();
    }
    return times;
  });
  const slowest = percentile(waits, 1);
  yield {
    work: `Browser, from the first click to a drawn expert board: median and slowest of ${waits.length}`,
    measured: `${milliseconds(percentile(waits, 0.5))}, ${milliseconds(slowest)}`,
    target: { text: '100 ms', met: slowest <= 100 },
  };
}
