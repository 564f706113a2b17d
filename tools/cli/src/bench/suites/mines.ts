import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { Minelayer } from '@retro/upupos-suite/games/mine';
import { commandTime, programTime } from '../programs.ts';
import { type BenchOptions, type Measurement, medianTime, milliseconds } from '../suite.ts';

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
}
