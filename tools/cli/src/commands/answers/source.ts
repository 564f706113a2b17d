import { defineCommand, textOption, wholeNumber } from '../../support/commands.ts';

export default defineCommand({
  command: 'source',
  describe: "Solve every hand, and write the list in the original's text format",
  builder: (yargs) =>
    yargs
      .option('max', {
        type: 'number',
        default: 10,
        requiresArg: true,
        describe: 'The highest number, up to 13',
        coerce: wholeNumber('--max', 1, 13),
      })
      .option('out', textOption('The file to write, instead of standard output'))
      .example('retro answers source --out source.txt', 'The 715 hands of 1 to 10'),
  async handler({ max, out }) {
    const { writeSource } = await import('@retro/get24/answers');
    await (await import('../../support/files.ts')).writeOutput(out, writeSource(max));
  },
});
