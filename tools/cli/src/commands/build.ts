import { join } from 'node:path';
import { defineCommand, textOption } from '../support/commands.ts';
import { UsageError } from '../support/failures.ts';

export default defineCommand({
  command: 'build [game]',
  describe: 'Build the whole site, or one game that needs nothing else',
  builder: (yargs) =>
    yargs
      .positional('game', { type: 'string', describe: 'One game; without it, the hub with all games' })
      .option('out', textOption('The folder to write to: by default dist/site, dist/<game> or dist/single-file'))
      .option('single-file', { type: 'boolean', describe: 'Write only <game>.html, which plays from disk' })
      .example('retro build --out public', 'The whole site, for any static host')
      .example('retro build get24 --single-file', 'One file to send to a friend'),
  async handler({ game, out, 'single-file': singleFile }) {
    if (singleFile && game === undefined) throw new UsageError('--single-file needs a game');
    const { ensureBuilt, gameNamed, ROOT, SITE_FOLDER } = await import('../support/project.ts');
    const { filesOf, publish } = await import('../support/publish.ts');
    const id = game === undefined ? undefined : gameNamed(game).manifest.id;
    ensureBuilt(id);
    const folder = out ?? join('dist', singleFile ? 'single-file' : (id ?? 'site'));
    const built = id === undefined ? SITE_FOLDER : join(ROOT, 'games', id, 'dist/site');
    const page = singleFile ? `${id}.html` : 'index.html';
    await publish(
      singleFile ? new Map([[page, join(built, '../single-file/index.html')]]) : filesOf(built),
      folder,
      page,
    );
    console.log(join(folder, page));
  },
});
