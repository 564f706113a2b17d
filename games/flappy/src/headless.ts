import { DESKTOP, type Headless } from '@retro/cabinet/contract';
import { pilotedMatch } from './ai/pilot.ts';
import { manifest } from './manifest.ts';
import { rules } from './rules/rules.ts';
import { drawPlay } from './view/play.ts';

export default {
  replayables: [{ rules, inputsPerSecond: manifest.mode.rate, createView: () => drawPlay }],
  poster() {
    const { state } = pilotedMatch({ mode: 'classic', seed: 3 }, 1486);
    return drawPlay({ previous: state, state, blend: 1, layout: DESKTOP });
  },
} satisfies Headless;
