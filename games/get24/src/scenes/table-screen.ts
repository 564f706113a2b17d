import { Screen } from '@retro/cabinet';
import type { Action } from '../manifest.ts';

/** What the three screens share. */
export abstract class TableScreen extends Screen<Action> {
  /** Runs from 0 to 1 during `animate`. */
  protected progress = 1;

  /** A finger needs no highlight to follow. */
  protected get shownFocus(): string | undefined {
    return this.cabinet.devices.current === 'touch' ? undefined : this.focus;
  }

  protected animate(duration: number): void {
    if (this.cabinet.reducedMotion) return;
    this.tweens.killAll();
    this.progress = 0;
    this.tweens.add({ targets: this, progress: 1, duration });
  }
}
