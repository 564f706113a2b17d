import { defineCommand } from '../support/commands.ts';

export default defineCommand({
  command: 'replay <file>',
  describe: 'Run a replay with no browser, and print its result',
  builder: (yargs) =>
    yargs
      .positional('file', { type: 'string', demandOption: true, describe: 'A replay file, or - for standard input' })
      .example('retro replay flappy.replay.json', ''),
  async handler({ file }) {
    const { match } = await (await import('../support/replays.ts')).openReplayFile(file);
    console.log(match.result ?? 'The game was not finished.');
  },
});
