import manifest from '../../../../../package.json' with { type: 'json' };
import { defineCommand } from '../../support/commands.ts';

export default defineCommand({
  command: 'gomoku',
  describe: 'Play freestyle gomoku by the Gomocup protocol, as Piskvork speaks it',
  builder: (yargs) => yargs.example("printf 'START 15\\nTURN 7,7\\nEND\\n' | retro engine gomoku", 'OK, then a move'),
  async handler() {
    const [{ lineBatches }, { GomocupBrain }] = await Promise.all([
      import('../../support/lines.ts'),
      import('@retro/upupos-suite/games/fivechess'),
    ]);
    const brain = new GomocupBrain(() => performance.now(), `name="Retro Arcade", version="${manifest.version}"`);
    for await (const lines of lineBatches()) {
      for (const line of lines) {
        const reply = brain.answer(line);
        if (brain.ended) return;
        if (reply !== undefined) process.stdout.write(`${reply}\n`);
      }
    }
  },
});
