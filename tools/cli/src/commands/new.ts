import { defineCommand } from '../support/commands.ts';

export default defineCommand({
  command: 'new <name>',
  describe: 'Make a small working game, and add it to the hub',
  builder: (yargs) =>
    yargs
      .positional('name', {
        type: 'string',
        demandOption: true,
        describe: 'Its folder and address: lower-case letters, digits and hyphens',
      })
      .example('retro new moon-hopper', 'Makes games/moon-hopper'),
  async handler({ name }) {
    (await import('../support/project.ts')).requireSources('new');
    await (await import('../support/scaffold.ts')).scaffoldGame(name);
    console.log(`games/${name}`);
    console.error(`Play it with: npm run retro -- dev ${name}`);
  },
});
