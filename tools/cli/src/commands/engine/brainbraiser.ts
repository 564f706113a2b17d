import { defineCommand, wholeNumber } from '../../support/commands.ts';

const LEVELS = ['amiga', 'easy', 'medium', 'hard'] as const;

export default defineCommand({
  command: 'brainbraiser',
  describe: 'Answer each Brain Braiser position with "row col", or "none"',
  builder: (yargs) =>
    yargs
      .option('ms', {
        type: 'number',
        default: 500,
        requiresArg: true,
        coerce: wholeNumber('--ms', 1, 600_000),
        describe: 'Thinking time for a move',
      })
      .option('level', { choices: LEVELS, default: 'hard' as (typeof LEVELS)[number], requiresArg: true })
      .epilogue(
        'A position is a line: player (1 or 2), the cursor\'s row and column (from 0), both scores, and the 156 cells in reading order (-9 to 9, X, or "." for taken).',
      )
      .example('retro engine brainbraiser --ms 20 < positions.txt', ''),
  async handler({ ms, level }) {
    const [{ answerLines }, { SearchBudget }, engine] = await Promise.all([
      import('../../support/lines.ts'),
      import('@retro/core'),
      import('@retro/brainbraiser/engine'),
    ]);
    await answerLines(undefined, (line) => {
      const budget = SearchBudget.ofTime(ms, () => performance.now());
      const position = engine.parsePosition(line);
      if (engine.legalMoves(position).length === 0) return 'none';
      const cell = engine.chooseMove(position, level, budget);
      return `${engine.rowOf(cell)} ${engine.columnOf(cell)}`;
    });
  },
});
