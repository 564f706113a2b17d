import { defineCommand } from '../../support/commands.ts';
import { UsageError } from '../../support/failures.ts';

export default defineCommand({
  command: '24 <numbers..>',
  describe: 'Print the distinct ways to make 24, the easiest first, or "none"',
  builder: (yargs) =>
    yargs
      .positional('numbers', { type: 'string', array: true, demandOption: true, describe: 'Four numbers from 1 to 13' })
      .example('retro solve 24 3 3 8 8', 'Prints 8/(3-8/3)'),
  async handler({ numbers }) {
    const { formatTerm, HIGHEST_CARD, solve } = await import('@retro/get24/answers');
    const hand = numbers
      .join(' ')
      .normalize('NFKC')
      .split(/[\s,]+/)
      .filter(Boolean);
    if (
      hand.length !== 4 ||
      !hand.every((card) => /^\d+$/.test(card) && Number(card) >= 1 && Number(card) <= HIGHEST_CARD)
    ) {
      throw new UsageError(`give four whole numbers from 1 to ${HIGHEST_CARD}, not "${numbers.join(' ')}"`);
    }
    console.log(solve(hand.map(Number)).map(formatTerm).join('\n') || 'none');
  },
});
