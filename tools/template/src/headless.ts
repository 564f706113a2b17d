import type { Headless } from '@retro/cabinet/contract';
import { manifest } from './manifest.ts';
import { rules } from './rules/rules.ts';
import { createPlayView } from './view/play.ts';

export default {
  replayables: [{ rules, inputsPerSecond: manifest.mode.rate, createView: createPlayView }],
  poster() {
    const state = { ...rules.start({ seed: 1 }), star: { x: 190, y: 110 }, score: 12 };
    return createPlayView()({ previous: state, state, blend: 1 });
  },
} satisfies Headless;
