import { defineCommand, textOption } from '../support/commands.ts';

export default defineCommand({
  command: 'bench [suites..]',
  describe: 'Measure speed and playing strength, side by side with peers',
  builder: (yargs) =>
    yargs
      .positional('suites', {
        type: 'string',
        array: true,
        default: [] as string[],
        describe: 'Those that --list names; all by default',
      })
      .option('list', { type: 'boolean', describe: 'Name the suites, and measure nothing' })
      .option('quick', {
        type: 'boolean',
        default: false,
        describe: 'Fewer rounds: for a first look, not for the targets',
      })
      .option('sudoku-file', textOption('Puzzles to solve, one a line, beside the generated ones'))
      .example('retro bench', 'Everything; takes a long while')
      .example('retro bench first-frame get24', 'Two suites'),
  async handler({ suites, list, quick, 'sudoku-file': sudokuFile }) {
    (await import('../support/project.ts')).requireSources('bench');
    const { listSuites, runSuites } = await import('../bench/run.ts');
    if (list) listSuites();
    else await runSuites(suites, { quick, sudokuFile });
  },
});
