import { defineCommand, textOption, wholeNumber } from '../support/commands.ts';

const USUAL_PORT = 8024;

export default defineCommand({
  command: 'serve',
  describe: 'Serve the hub and every game, and print the address',
  builder: (yargs) =>
    yargs
      .option('port', {
        type: 'number',
        requiresArg: true,
        describe: `${USUAL_PORT} by default, or any free port if that is taken`,
        coerce: wholeNumber('--port', 0, 65_535),
      })
      .option('host', { ...textOption('The address to listen on'), default: '127.0.0.1' })
      .example('retro serve', 'For this computer only')
      .example('retro serve --host 0.0.0.0 --port 3000', 'For a phone on the same network too'),
  async handler({ port, host }) {
    const { ensureBuilt, SITE_FOLDER } = await import('../support/project.ts');
    const { serveFolder } = await import('@retro/build/server');
    ensureBuilt();
    const { address } = await serveFolder(SITE_FOLDER, { host, port: port ?? USUAL_PORT }).catch((error) => {
      if (port !== undefined || error.code !== 'EADDRINUSE') throw error;
      // Browsers keep saves by address, so another port would seem to have lost them.
      console.error(`Port ${USUAL_PORT} is taken. Games saved there do not show at another port.`);
      return serveFolder(SITE_FOLDER, { host });
    });
    console.log(`Retro Arcade is at ${address}`);
  },
});
