import { defineCommand } from '../../support/commands.ts';

export default defineCommand({
  command: 'sudoku [file]',
  describe: 'Print each puzzle’s solution, "none" or "multiple"',
  builder: (yargs) =>
    yargs
      .positional('file', {
        type: 'string',
        describe: 'A puzzle a line, with . or 0 for blanks and # for comments; standard input by default',
      })
      .example('retro generate sudoku --count 3 | retro solve sudoku', ''),
  async handler({ file }) {
    const { answerLines } = await import('../../support/lines.ts');
    const { parseGrid, solve } = await import('@retro/upupos-suite/games/sudoku');
    const errors = await answerLines(file, (line) => {
      const [puzzle = ''] = line.split('#', 1);
      if (puzzle === '') return undefined;
      const { count, solution } = solve(parseGrid(puzzle));
      return ['none', solution, 'multiple'][count];
    });
    if (errors > 0) throw new Error(`${errors} of the lines could not be read`);
  },
});
