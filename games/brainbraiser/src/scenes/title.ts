import type { Cabinet, Picture } from '@retro/cabinet';
import type { Action } from '../manifest.ts';
import { drawTitle } from '../view/title.ts';
import { WORDS } from '../words/index.ts';
import { GameScreen } from './game-screen.ts';
import { CHOOSE, THEME } from './sounds.ts';

const FLAME_MILLISECONDS = 140;

interface Ways {
  /** Only with an unfinished game. */
  readonly continue: (() => void) | undefined;
  play(): void;
  rules(): void;
}

export class TitleScreen extends GameScreen {
  override readonly isTitle = true;
  private lastFocus: string | undefined;

  constructor(
    cabinet: Cabinet<Action>,
    private readonly ways: Ways,
  ) {
    super(cabinet);
  }

  override enter(): void {
    super.enter();
    this.cabinet.sound.playMusic(...THEME);
  }

  override activate(id: string): void {
    this.cabinet.sound.play(CHOOSE);
    if (id === 'language') this.switchLanguage();
    else this.ways[id as keyof Ways]?.();
  }

  draw(): Picture {
    const { text: words, focus } = this;
    if (focus !== this.lastFocus) this.enliven();
    this.lastFocus = focus;
    const choices = [
      ...(['continue', 'play', 'rules'] as const)
        .filter((id) => this.ways[id])
        .map((id) => ({ id, label: words.buttons[id] })),
      { id: 'language', label: WORDS[this.otherLanguage].language },
    ];
    return drawTitle({ layout: this.cabinet.layout, words, choices, focus, beat: this.beat(FLAME_MILLISECONDS) });
  }
}
