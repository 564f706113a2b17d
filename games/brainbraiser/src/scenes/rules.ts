import type { Cabinet, Picture } from '@retro/cabinet';
import type { Action } from '../manifest.ts';
import { drawRules } from '../view/rules.ts';
import { GameScreen } from './game-screen.ts';
import { CHOOSE } from './sounds.ts';

export class RulesScreen extends GameScreen {
  override focus = 'play';

  constructor(
    cabinet: Cabinet<Action>,
    private readonly onPlay: () => void,
  ) {
    super(cabinet);
  }

  override enter(): void {
    super.enter();
    this.cabinet.say(this.text.rules.map(({ heading, text }) => `${heading}: ${text}`).join(' '));
  }

  override activate(id: string): void {
    this.cabinet.sound.play(CHOOSE);
    if (id === 'play') this.onPlay();
    else this.back();
  }

  override back(): void {
    this.cabinet.goToTitle();
  }

  draw(): Picture {
    return drawRules(this.cabinet.layout, this.language, this.focus);
  }
}
