import { freshSeed, startGame } from '@retro/cabinet';
import { linkSchema } from './link.ts';
import { manifest } from './manifest.ts';
import { screensOf } from './scenes/screens.ts';

startGame({
  manifest,
  headless: () => import('./headless.ts'),
  titleScreen: (cabinet) => screensOf(cabinet).title(),
  linkedScreen(cabinet) {
    const flight = cabinet.readLink(linkSchema(freshSeed));
    return flight && screensOf(cabinet).play(flight, false);
  },
});
