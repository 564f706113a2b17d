import { type Cabinet, type Picture, Screen } from '@retro/cabinet';
import type { Action } from '../manifest.ts';
import { forBoth } from '../rules/arena.ts';
import { COLOURS, TUTORIAL_SEEN } from '../saves.ts';
import { briefingPicture, RULES } from '../view/briefing.ts';
import { ENTRANCE_TIME } from '../view/entrance.ts';
import { paletteFor } from '../view/palette.ts';
import { controlLabels } from './controls.ts';
import { CHOSEN } from './sounds.ts';

export class BriefingScreen extends Screen<Action> {
  private readonly palette = paletteFor(this.cabinet.saves.record(COLOURS).read());
  private ticks = this.cabinet.reducedMotion ? ENTRANCE_TIME : 0;
  override animating = true;

  constructor(
    cabinet: Cabinet<Action>,
    private readonly onPractise: () => void,
  ) {
    super(cabinet);
  }

  override enter(): void {
    this.cabinet.saves.record(TUTORIAL_SEEN).update(() => true);
    this.cabinet.say(`Tutorial. ${RULES.join(' ')}`);
  }

  override tick(): void {
    this.animating = ++this.ticks < ENTRANCE_TIME;
  }

  override activate(id: string): void {
    this.cabinet.sound.play(CHOSEN);
    if (id === 'practise') this.onPractise();
    else this.back();
  }

  override back(): void {
    this.cabinet.goToTitle();
  }

  draw(): Picture {
    const labels = forBoth((player) => controlLabels(this.cabinet, player));
    return briefingPicture({
      layout: this.cabinet.layout,
      palette: this.palette,
      labels,
      ticks: this.ticks,
      focus: this.focus,
    });
  }
}
