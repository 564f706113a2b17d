import yargs, { type CommandModule } from 'yargs';
import manifest from '../../../package.json' with { type: 'json' };
import { reportFailure, UsageError } from './support/failures.ts';

const commands = import.meta.glob<CommandModule>(['./commands/*.ts', '!**/*.test.ts'], {
  eager: true,
  import: 'default',
});

// A reader that has had enough, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  error.code === 'EPIPE' ? process.exit() : reportFailure(error),
);

try {
  await yargs(process.argv.slice(2))
    .scriptName('retro')
    .locale('en')
    .usage('Play, build and extend Retro Arcade.\n\nretro <command>')
    .command(Object.values(commands))
    .demandCommand(1, 'name a command')
    .example('retro serve', 'Play from the hub')
    .example('retro build --help', 'See the options and examples of a command')
    .parserConfiguration({ 'parse-positional-numbers': false })
    .strict()
    .version(manifest.version)
    .alias('help', 'h')
    .wrap(Math.min(110, process.stdout.columns || 110))
    .fail((message, error) => {
      throw message ? new UsageError(message) : error;
    })
    .parseAsync();
} catch (error) {
  reportFailure(error);
}
