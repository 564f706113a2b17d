import { startGame } from '@retro/cabinet';
import { integerTextSchema } from '@retro/core';
import * as v from 'valibot';
import { manifest } from './manifest.ts';
import { playScreen, titleScreen } from './scenes/screens.ts';

const LINK = v.object({ seed: v.optional(integerTextSchema(0, 2 ** 32)) });

startGame({
  manifest,
  headless: () => import('./headless.ts'),
  titleScreen,
  linkedScreen(cabinet) {
    const seed = cabinet.readLink(LINK)?.seed;
    return seed === undefined ? undefined : playScreen(cabinet, seed);
  },
});
