import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeSource } from '@retro/get24/answers';
import { ROOT } from '../../support/project.ts';
import { medianTime, milliseconds, type Suite } from '../suite.ts';

const RETRO = join(ROOT, 'tools/cli/dist/retro.js');
const MAX_START_MILLISECONDS = 100;
const MAX_REBUILD_MILLISECONDS = 2000;

const suite: Suite = async function* ({ quick }) {
  const folder = mkdtempSync(join(tmpdir(), 'retro-bench-'));
  const time = (runs: number, ...args: string[]): number =>
    medianTime(quick ? 1 : runs, () => execFileSync(process.execPath, args, { cwd: folder, stdio: 'ignore' }));
  try {
    const [bare, solve] = [time(21, '-e', '0'), time(21, RETRO, 'solve', '24', '1', '2', '3', '4')];
    yield {
      work: '`retro solve 24 1 2 3 4`',
      measured: `${milliseconds(solve)} (${milliseconds(solve - bare)} more)`,
      peer: `\`node -e 0\`: ${milliseconds(bare)}`,
      target: { text: `at most ${MAX_START_MILLISECONDS} ms more`, met: solve - bare <= MAX_START_MILLISECONDS },
    };
    writeFileSync(join(folder, 'tenfold.txt'), writeSource(10).repeat(10));
    for (const command of [
      'answers source --max 13',
      'answers build --out answers.dat',
      'answers build tenfold.txt',
      'answers verify answers.dat',
      'shot tankduel --out shot.png',
      'assets --check',
    ]) {
      yield { work: `\`retro ${command}\``, measured: milliseconds(time(5, RETRO, ...command.split(' '))) };
    }
    time(1, RETRO, 'build');
    const rebuild = time(5, RETRO, 'build');
    yield {
      work: '`retro build` with nothing changed',
      measured: milliseconds(rebuild),
      target: { text: `at most ${MAX_REBUILD_MILLISECONDS / 1000} s`, met: rebuild <= MAX_REBUILD_MILLISECONDS },
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
};

export default suite;
