import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Random, range } from '@retro/core';
import { ROOT } from '../../support/project.ts';
import { answerTime, withGame } from '../browser.ts';
import { type Measurement, medianTime, milliseconds, percentile, type Suite } from '../suite.ts';

const random = new Random('upupos benchmark');

function digits(count: number): string {
  return range(count)
    .map(() => random.integer(1, 9))
    .join('');
}

const LARGE_TEXT = range(12_000)
  .map(() => `${digits(70)} 中文 é\n`)
  .join('');
const BIG_SUM = `calculate ${range(4)
  .map(() => `${digits(240)}/${digits(240)}`)
  .join('+')}`;

function lines(count: number, line: (index: number) => string): string {
  return `${range(count).map(line).join('\n')}\n`;
}

function* inTerminal(folder: string, quick: boolean): Iterable<Measurement> {
  const [disk, large] = [join(folder, 'disk.json'), join(folder, 'large.txt')];
  writeFileSync(large, LARGE_TEXT);
  const sizes = quick ? [1000] : [1000, 10_000];
  const scripts: (readonly [work: string, input: string, lastAnswer: string])[] = [
    ['start and end', '', 'Home Page'],
    ...sizes.flatMap((count) => [
      [
        `${count} small sums`,
        lines(count, () => `calculate ${digits(4)}*(${digits(3)}-1)/${digits(2)}`),
        'The result',
      ] as const,
      [
        `${count} calendar days`,
        lines(count, () => `cal -d ${digits(4)}/${digits(1)}/${digits(1)}`),
        'of the year',
      ] as const,
      [
        `${count} files made and written`,
        `filemgr\n${lines(count, (index) => `create f${index}\nwrite f${index} ${digits(40)}`)}`,
        'Created',
      ] as const,
    ]),
    ['100 sums of 1,900 characters', lines(100, () => BIG_SUM), '(about'],
    ['a 1 MB file uploaded, copied and read', `filemgr\nupload ${large}\ncp large.txt copy\nread copy\n`, '中文'],
  ];
  for (const [work, input, lastAnswer] of scripts) {
    const time = medianTime(quick ? 1 : 3, () => {
      rmSync(disk, { force: true });
      const command = [join(ROOT, 'tools/cli/dist/retro.js'), 'upupos', '--disk', disk];
      const { status, stdout } = spawnSync(process.execPath, command, { input, maxBuffer: 2 ** 28 });
      if (status !== 0 || !stdout.subarray(-4000).includes(lastAnswer)) throw new Error(`"${work}" failed`);
    });
    yield { work: `retro upupos: ${work}`, measured: milliseconds(time) };
  }
}

/** From Enter to the frame after the answer. */
function inBrowser(quick: boolean): Promise<Measurement[]> {
  return withGame('upupos-suite', '?open=filemgr', async (page) => {
    const chooser = page.waitForEvent('filechooser');
    await page.locator('[data-target="button:upload"]').click();
    await (await chooser).setFiles({ name: 'large', mimeType: 'text/plain', buffer: Buffer.from(LARGE_TEXT) });
    await page.locator('#live', { hasText: 'Uploaded' }).waitFor({ state: 'attached' });
    const timeLine = async (line: string): Promise<number> => {
      await page.locator('.stage input').fill(line);
      return answerTime(page, () => page.keyboard.press('Enter'));
    };
    const measure = async (work: string, line: (round: number) => string): Promise<Measurement> => {
      const times: number[] = [];
      for (const round of range(quick ? 3 : 15)) times.push(await timeLine(line(round)));
      return { work: `browser, Enter to drawn answer: ${work}`, measured: milliseconds(percentile(times, 0.5)) };
    };
    const results = [
      await measure('read a 1 MB file', () => 'read large'),
      await measure('make a file beside it', (round) => `create f${round}`),
    ];
    await page.keyboard.press('Control+c');
    return [
      ...results,
      await measure('a sum of 1,900 characters', () => BIG_SUM),
      await measure('a month', () => 'cal -next'),
    ];
  });
}

const suite: Suite = async function* ({ quick }) {
  const folder = mkdtempSync(join(tmpdir(), 'retro-bench-'));
  try {
    yield* inTerminal(folder, quick);
  } finally {
    rmSync(folder, { recursive: true });
  }
  yield* await inBrowser(quick);
};

export default suite;
