import type { Headless } from '@retro/cabinet/contract';
import { TextConsole, VGA_PALETTE, VGA_TEXT } from '@retro/display';
import { GAME_HEADLESS } from './games/headless.ts';

export default {
  replayables: Object.values(GAME_HEADLESS).flatMap(({ replayables }) => replayables),
  poster: (tile = '') =>
    GAME_HEADLESS[tile]?.poster() ?? {
      mode: VGA_TEXT,
      palette: VGA_PALETTE,
      background: new TextConsole().render(),
      sprites: [],
    },
} satisfies Headless;
