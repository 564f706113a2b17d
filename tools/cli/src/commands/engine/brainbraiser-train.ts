import { defineCommand, textOption, wholeNumber } from '../../support/commands.ts';

export default defineCommand({
  command: 'brainbraiser-train',
  describe: "Fit Brain Braiser's evaluation by self-play, and write its weights",
  builder: (yargs) =>
    yargs
      .option('games', { type: 'number', default: 50_000, requiresArg: true, coerce: wholeNumber('--games', 1, 1e7) })
      .option('seed', { type: 'number', default: 1, requiresArg: true, coerce: wholeNumber('--seed', 0, 2 ** 32) })
      .option('out', textOption('The file to write'))
      .example('retro engine brainbraiser-train --out games/brainbraiser/src/ai/generated/networks.json', ''),
  async handler({ games, seed, out }) {
    const [{ writeOutput }, { trainNetworks, WEIGHT_SCALE }] = await Promise.all([
      import('../../support/files.ts'),
      import('@retro/brainbraiser/engine'),
    ]);
    const networks = trainNetworks(games, seed).map((weights) =>
      [...weights].map((weight) => Math.round(weight * WEIGHT_SCALE)),
    );
    await writeOutput(out, `${JSON.stringify(networks)}\n`);
  },
});
