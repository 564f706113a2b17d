import { printBatch, withBatchOptions } from '../../support/batch.ts';
import { defineCommand, textOption } from '../../support/commands.ts';
import { UsageError } from '../../support/failures.ts';

export default defineCommand({
  command: 'sudoku',
  describe: 'Print sudokus that have one solution, a puzzle a line',
  builder: (yargs) =>
    withBatchOptions(yargs)
      .option('level', { ...textOption('easy, medium, hard or expert'), default: 'medium' })
      .example('retro generate sudoku --level expert --count 10 --seed 1', ''),
  async handler({ level: wanted, ...batch }) {
    const { generatePuzzle, LEVELS } = await import('@retro/upupos-suite/games/sudoku');
    const level = LEVELS.find((name) => name === wanted.toLowerCase());
    if (!level) throw new UsageError(`--level must be one of ${LEVELS.join(', ')}, not "${wanted}"`);
    await printBatch(batch, (seed) => generatePuzzle(level, seed));
  },
});
