import { type Cabinet, type Picture, Screen } from '@retro/cabinet';
import type { Action } from '../games/actions.ts';
import { BOOT_MILLISECONDS } from '../shell/boot.ts';
import { drawBoot } from '../view/boot.ts';
import { CHIME } from './sounds.ts';

export class BootScreen extends Screen<Action> {
  override readonly isTitle = true;
  override animating = !this.cabinet.reducedMotion;

  /** `onDone` gets the character that skipped the boot, which is the start of a command. */
  constructor(
    cabinet: Cabinet<Action>,
    private readonly onDone: (typed: string) => void,
  ) {
    super(cabinet);
  }

  override enter(): void {
    this.after(this.animating ? BOOT_MILLISECONDS : BOOT_MILLISECONDS / 3, () => this.finish());
  }

  override typed(character: string): boolean {
    return this.finish(character.trim());
  }

  override act(): boolean {
    return this.finish();
  }

  override activate(): void {
    this.finish();
  }

  draw(): Picture {
    return drawBoot(this.animating ? this.clock.now / BOOT_MILLISECONDS : 1, this.cabinet.layout);
  }

  private finish(typed = ''): true {
    this.cabinet.sound.play(CHIME);
    this.onDone(typed);
    return true;
  }
}
