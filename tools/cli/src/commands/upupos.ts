import { defineCommand, textOption } from '../support/commands.ts';

export default defineCommand({
  command: 'upupos',
  describe: 'Run UpUpOS in this terminal, or on piped input',
  builder: (yargs) =>
    yargs
      .option('disk', textOption('The file that holds its files'))
      .example('retro upupos', 'Files are kept in ~/.retro-arcade/upupos-disk.json')
      .example('retro upupos --disk notes.json', 'Another disk; it is made at the first change')
      .example(
        'echo "cal -d 2019/12/25" | retro upupos',
        'Plain text; without --disk, the disk is a blank one in memory',
      ),
  async handler({ disk }) {
    await (await import('../upupos/run.ts')).runUpupos(disk);
  },
});
