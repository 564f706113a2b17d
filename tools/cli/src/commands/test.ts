import { defineCommand } from '../support/commands.ts';

export default defineCommand({
  command: 'test [game]',
  describe: 'Run the linter, the type checker, the unit tests and the browser tests',
  builder: (yargs) =>
    yargs
      .positional('game', { type: 'string', describe: 'Only the tests in this game' })
      .example('retro test', 'Check everything')
      .example('retro test get24', 'Check one game'),
  async handler({ game }) {
    const { gameNamed, ROOT, requireSources } = await import('../support/project.ts');
    requireSources('test');
    const { build, runTool } = await import('../../../toolchain.js');
    const { ensureBrowser } = await import('../support/install-browser.ts');
    const ids = game === undefined ? [] : [gameNamed(game).manifest.id];
    const folders = ids.map((id) => `games/${id}/`);
    const step = (title: string, ...command: string[]): void => {
      console.error(`\n== ${title}`);
      runTool(ROOT, command);
    };
    step('Linter', 'biome', 'check', '--error-on-warnings', ...folders);
    build(ROOT, ids);
    if (game === undefined) step('Unused code', 'knip', '--no-progress');
    step('Types', 'tsc', '-p', 'tsconfig.json');
    step('Types without a DOM', 'tsc', '-p', 'tsconfig.headless.json');
    step('Unit tests', 'vitest', 'run', ...folders);
    ensureBrowser();
    step('Browser tests', 'playwright', 'test', ...folders);
  },
});
