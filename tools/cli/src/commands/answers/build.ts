import { defineCommand, textOption } from '../../support/commands.ts';

export default defineCommand({
  command: 'build [source]',
  describe: 'Make the 7,920-byte table from a source list, mending what is wrong in it',
  builder: (yargs) =>
    yargs
      .positional('source', {
        type: 'string',
        describe: "A source list, or - for standard input; the project's own by default",
      })
      .option('out', textOption('The file to write, instead of standard output'))
      .option('verbatim', { type: 'boolean', describe: "Mend nothing, as the original's script did" })
      .example('retro answers build --out answers.dat', "From the project's own list")
      .example('retro answers build origin_answers.txt --verbatim --out answers.txt', 'For the DOS program'),
  async handler({ source, out, verbatim }) {
    const { buildTable, buildVerbatimTable, MAX_SOURCE_BYTES } = await import('@retro/get24/answers');
    const { readText, refuseToOverwrite, withInputName, writeOutput } = await import('../../support/files.ts');
    refuseToOverwrite(source, out);
    const text =
      source === undefined
        ? (await import('@retro/get24/assets/answers-source.txt?raw')).default
        : await readText(source, MAX_SOURCE_BYTES);
    const { table, solvable, mended } = await withInputName(source, () =>
      (verbatim ? buildVerbatimTable : buildTable)(text),
    );
    await writeOutput(out, table);
    for (const line of mended) console.error(`mended ${line}`);
    console.error(`${table.length} bytes: ${solvable} hands solvable, ${mended.length} mended`);
  },
});
