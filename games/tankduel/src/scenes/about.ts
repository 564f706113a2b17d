import { type Picture, Screen } from '@retro/cabinet';
import { type Action, manifest } from '../manifest.ts';
import { COLOURS, RESULTS } from '../saves.ts';
import { aboutPicture, CREDIT } from '../view/about.ts';
import { paletteFor } from '../view/palette.ts';
import { allRecordsText } from './results.ts';
import { CHOSEN } from './sounds.ts';

export class AboutScreen extends Screen<Action> {
  private readonly palette = paletteFor(this.cabinet.saves.record(COLOURS).read());
  private readonly records = allRecordsText(this.cabinet.saves.record(RESULTS).read());

  override enter(): void {
    this.cabinet.say([CREDIT, ...manifest.origin.story, this.records].join(' '));
  }

  override activate(): void {
    this.back();
  }

  override back(): void {
    this.cabinet.sound.play(CHOSEN);
    this.cabinet.goToTitle();
  }

  draw(): Picture {
    return aboutPicture(this.cabinet.layout, this.palette, this.records, this.focus);
  }
}
