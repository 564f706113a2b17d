import type { Variant } from '@retro/upupos-suite/games/draughts';
import { defineCommand, wholeNumber } from '../../support/commands.ts';
import { UsageError } from '../../support/failures.ts';

export const RULES_OPTION = {
  type: 'string',
  default: 'house',
  requiresArg: true,
  describe: 'house (men capture backwards too; the longest capture is compulsory) or english',
  coerce(value: unknown): Variant {
    const name = String(value).toLowerCase();
    if (name === 'house' || name === 'english') return name;
    throw new UsageError('--rules must be house or english');
  },
} as const;

export default defineCommand({
  command: 'draughts',
  describe: 'Answer each position, a PDN FEN a line, with the best move or "none"',
  builder: (yargs) =>
    yargs
      .option('rules', RULES_OPTION)
      .option('ms', {
        type: 'number',
        default: 1000,
        requiresArg: true,
        coerce: wholeNumber('--ms', 1, 3_600_000),
        describe: 'The most milliseconds to think about a position',
      })
      .example('echo B:W21-32:B1-12 | retro engine draughts --rules english --ms 100', 'A first move, such as 11-15'),
  async handler({ rules, ms }) {
    const [{ SearchBudget }, { answerLines }, { DraughtsAdviser, formatMove, parseFen }] = await Promise.all([
      import('@retro/core'),
      import('../../support/lines.ts'),
      import('@retro/upupos-suite/games/draughts'),
    ]);
    const adviser = new DraughtsAdviser(rules);
    await answerLines(undefined, (line) => {
      if (line.startsWith('#')) return undefined;
      const move = adviser.bestMove(
        parseFen(line),
        SearchBudget.ofTime(ms, () => performance.now()),
      );
      return move ? formatMove(move) : 'none';
    });
  },
});
