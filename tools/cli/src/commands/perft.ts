import { defineCommand, wholeNumber } from '../support/commands.ts';
import { RULES_OPTION } from './engine/draughts.ts';

/** The count stays an exact integer, though the last few depths take days. */
const MAX_DEPTH = 20;

export default defineCommand({
  command: 'perft <depth>',
  describe: 'Count the ways to play the first moves of a game of draughts',
  builder: (yargs) =>
    yargs
      .positional('depth', {
        type: 'number',
        demandOption: true,
        coerce: wholeNumber('the depth', 0, MAX_DEPTH),
        describe: 'How many moves; each route of a capture is one',
      })
      .option('rules', RULES_OPTION)
      .example('retro perft 9 --rules english', 'Prints 3963680'),
  async handler({ depth, rules }) {
    const { perft } = await import('@retro/upupos-suite/games/draughts');
    console.log(String(perft(depth, rules)));
  },
});
