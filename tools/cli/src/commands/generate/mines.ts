import { printBatch, withBatchOptions } from '../../support/batch.ts';
import { defineCommand, textOption, wholeNumber } from '../../support/commands.ts';
import { UsageError } from '../../support/failures.ts';

const MIN_SIDE = 4;
const MAX_SIDE = 200;

/** That of the classic board: 40 mines in 15×15. */
const DEFAULT_DENSITY = 40 / 225;

function pairIn(text: string, option: string, example: string): [number, number] {
  const [, first, second] = /^\s*(\d+)\s*[x×,]\s*(\d+)\s*$/i.exec(text.normalize('NFKC')) ?? [];
  if (second === undefined) throw new UsageError(`${option} must be two whole numbers like ${example}, not "${text}"`);
  return [Number(first), Number(second)];
}

export default defineCommand({
  command: 'mines',
  describe: 'Print minefields that need no guess, as rows of . and *',
  builder: (yargs) =>
    withBatchOptions(yargs)
      .option('size', { ...textOption('Columns x rows'), default: '15x15' })
      .option('mines', { type: 'number', requiresArg: true, describe: 'How many; 18% of the cells by default' })
      .option('first', textOption('The column and row that are opened first, from 0; the middle by default'))
      .example('retro generate mines --size 30x16 --mines 99 --first 0,0 --count 5 --seed 1', ''),
  async handler({ size, mines, first, ...batch }) {
    const { Minelayer, mostMines } = await import('@retro/upupos-suite/games/mine');
    const [columns, rows] = pairIn(size, '--size', '30x16');
    const width = wholeNumber('the width in --size', MIN_SIDE, MAX_SIDE)(columns);
    const height = wholeNumber('the height in --size', MIN_SIDE, MAX_SIDE)(rows);
    const count = wholeNumber(
      '--mines',
      0,
      mostMines({ width, height }),
    )(mines ?? Math.round(width * height * DEFAULT_DENSITY));
    const [x, y] = first === undefined ? [width >> 1, height >> 1] : pairIn(first, '--first', '0,0');
    const column = wholeNumber('the column in --first', 0, width - 1)(x);
    const row = wholeNumber('the row in --first', 0, height - 1)(y);
    const layer = new Minelayer({ width, height, count }, row * width + column);
    const eachRow = new RegExp(`.{${width}}(?=.)`, 'g');
    await printBatch(batch, (seed) => layer.lay(seed).replace(eachRow, '$&\n'), '\n');
  },
});
