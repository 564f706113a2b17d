import { defineCommand } from '../support/commands.ts';

export default defineCommand({
  command: 'dev [game]',
  describe: 'Serve from the sources, and reload on every change',
  builder: (yargs) =>
    yargs
      .positional('game', { type: 'string', describe: 'One game; without it, the hub with all games' })
      .example('retro dev', 'Work on the hub and every game')
      .example('retro dev get24', 'Work on one game'),
  async handler({ game }) {
    const { ensureBuilt, gameNamed, ROOT, requireSources } = await import('../support/project.ts');
    const { runTool } = await import('../../../toolchain.js');
    requireSources('dev');
    const folder =
      game === undefined
        ? ['launcher']
        : [`games/${gameNamed(game).manifest.id}`, '-c', 'tools/build/src/game.config.ts'];
    ensureBuilt('display');
    runTool(ROOT, ['vite', ...folder, '--host', '127.0.0.1']);
  },
});
