import { defineCommand, textOption, wholeNumber } from '../support/commands.ts';

export default defineCommand({
  command: 'shot <game>',
  describe: 'Draw a frame as a PNG, with no browser',
  builder: (yargs) =>
    yargs
      .positional('game', { type: 'string', demandOption: true, describe: 'As "retro list" names it' })
      .option('out', { ...textOption('The PNG to write'), demandOption: true })
      .option('replay', textOption("A replay, whose end is drawn instead of the game's poster"))
      .option('at', {
        type: 'number',
        requiresArg: true,
        implies: 'replay',
        describe: 'Draw the replay after this many inputs',
        coerce: wholeNumber('--at', 0, 1_000_000),
      })
      .example('retro shot tankduel --out duel.png', 'The picture on its card')
      .example('retro shot flappy --replay run.replay.json --at 700 --out bird.png', 'Ten seconds into a run'),
  async handler({ game, out, replay, at }) {
    const { DESKTOP } = await import('@retro/cabinet/contract');
    const { proportionedPng } = await import('../assets/png.ts');
    const { refuseToOverwrite, writeOutput } = await import('../support/files.ts');
    const entry = (await import('../support/project.ts')).gameNamed(game);
    refuseToOverwrite(replay, out);
    if (replay === undefined) return writeOutput(out, proportionedPng((await entry.headless()).default.poster()));
    const { replayable, match, timeline } = await (await import('../support/replays.ts')).openReplayFile(replay, game);
    const index = at ?? timeline.length;
    if (index > timeline.length) throw new Error(`the replay has only ${timeline.length} inputs`);
    const moment = { previous: timeline.stateAt(index - 1), state: timeline.stateAt(index), blend: 1, layout: DESKTOP };
    await writeOutput(out, proportionedPng(replayable.createView(match.deal)(moment)));
  },
});
