import { defineCommand } from '../support/commands.ts';

export default defineCommand({
  command: 'assets',
  describe: 'Regenerate every derived asset from its source',
  builder: (yargs) =>
    yargs
      .option('check', { type: 'boolean', default: false, describe: 'Write nothing, and fail if anything is stale' })
      .option('map-colours', {
        type: 'boolean',
        default: false,
        describe: 'Change colours outside the palette to the nearest, in the PNG too',
      })
      .example('retro assets', 'After editing a PNG or a view')
      .example('retro assets --check', 'As the tests do'),
  async handler({ check, 'map-colours': mapColours }) {
    (await import('../support/project.ts')).requireSources('assets');
    await (await import('../assets/regenerate.ts')).regenerate({ check, mapColours });
  },
});
