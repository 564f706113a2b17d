import { type Cabinet, freshSeed, type Picture, Screen } from '@retro/cabinet';
import type { Action } from '../manifest.ts';
import { BEST } from '../saves.ts';
import { createTitleView } from '../view/title.ts';

export class TitleScreen extends Screen<Action> {
  override readonly isTitle = true;
  private readonly view = createTitleView();
  private readonly best = this.cabinet.saves.record(BEST).read();

  constructor(
    cabinet: Cabinet<Action>,
    private readonly lastResult: string | undefined,
    private readonly onPlay: (seed: number) => void,
  ) {
    super(cabinet);
  }

  override activate(id: string): void {
    if (id === 'play') this.onPlay(freshSeed());
    else this.cabinet.showHelp();
  }

  draw(): Picture {
    return this.view([this.lastResult ?? 'Catch the stars!', `Best: ${this.best}`], this.focus);
  }
}
