import type { Headless } from '@retro/cabinet/contract';
import { GAME_HEADLESS } from './games/headless.ts';
import { homePoster } from './view/poster.ts';

export default {
  replayables: Object.values(GAME_HEADLESS).flatMap(({ replayables }) => replayables),
  poster: (tile = '') => GAME_HEADLESS[tile]?.poster() ?? homePoster(),
} satisfies Headless;
