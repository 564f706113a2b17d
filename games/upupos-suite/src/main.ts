import { type Picture, Screen, startGame } from '@retro/cabinet';
import { TextConsole, VGA_PALETTE, VGA_TEXT } from '@retro/display';
import * as v from 'valibot';
import type { Action } from './games/actions.ts';
import { GAME_SCREENS } from './games/screens.ts';
import { manifest } from './manifest.ts';

class BlankScreen extends Screen<Action> {
  private readonly background = new TextConsole().render();

  draw(): Picture {
    return { mode: VGA_TEXT, palette: VGA_PALETTE, background: this.background, sprites: [] };
  }
}

startGame({
  manifest,
  headless: () => import('./headless.ts'),
  titleScreen: (cabinet) => new BlankScreen(cabinet),
  async linkedScreen(cabinet) {
    const id = cabinet.readLink(v.object({ open: v.optional(v.picklist(Object.keys(GAME_SCREENS))) }))?.open;
    const open = await GAME_SCREENS[id ?? '']?.();
    return open?.(cabinet, () => cabinet.goToTitle());
  },
});
