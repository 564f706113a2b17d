import { defineCommand } from '../../support/commands.ts';

const MAX_TABLE_BYTES = 1_000_000;

export default defineCommand({
  command: 'verify <table>',
  describe: 'List the wrong records of a table, and exit 1 if there are any',
  builder: (yargs) =>
    yargs
      .positional('table', { type: 'string', demandOption: true, describe: 'The table, or - for standard input' })
      .example('retro answers verify answers.dat', ''),
  async handler({ table }) {
    const { verifyTable } = await import('@retro/get24/answers');
    const { readBytes } = await import('../../support/files.ts');
    const faults = verifyTable((await readBytes(table, MAX_TABLE_BYTES)).toString('latin1'));
    for (const fault of faults) console.log(fault);
    if (faults.length > 0)
      throw new Error(`the table has ${faults.length} ${faults.length === 1 ? 'fault' : 'faults'}`);
    console.error('Every record is right.');
  },
});
