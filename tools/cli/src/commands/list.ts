import { defineCommand } from '../support/commands.ts';

export default defineCommand({
  command: 'list',
  describe: 'List the games',
  builder: (yargs) => yargs.example('retro list', 'A line a game: id, title, players, origin'),
  async handler() {
    const { catalog } = await import('@retro/launcher/catalog');
    const { formatTable } = await import('../support/table.ts');
    console.log(
      formatTable(catalog.map(({ manifest: { id, title, players, origin } }) => [id, title, players, origin.platform])),
    );
  },
});
