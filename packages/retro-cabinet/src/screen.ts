import type { Point } from '@retro/core';
import { Scene } from '@retro/display/presenter';
import type { Context, StandardAction } from '@retro/input';
import type { TouchCluster } from '@retro/input/browser';
import type { Cabinet } from './cabinet.ts';
import type { HelpSection, Picture } from './contract.ts';
import { PlayClock } from './play-clock.ts';

/** Phaser wants a key for each scene. */
let screensMade = 0;

export interface MenuEntry {
  readonly label: string;
  run(): void;
}

/**
 * One screen of a game: a Phaser scene that is made anew for each visit. It overrides `draw` and whichever
 * hooks it needs, and is drawn again after each of them. `Action` names the game's own actions.
 */
export abstract class Screen<Action extends string = string> extends Scene {
  /** Which actions are live. */
  context: Context = 'menu';
  /** While true, the screen ticks and is drawn every frame. Otherwise the loop sleeps until something happens. */
  animating = false;
  /** Pauses when the window loses the focus. */
  timed = false;
  /** Blanks the picture during a pause, so that a pause is no thinking time. */
  concealWhenPaused = false;
  /** The pause menu then offers no way to the title screen. */
  readonly isTitle: boolean = false;
  /** The id of the target that has the focus. The view highlights it. */
  focus: string | undefined;
  /** The target that is being dragged, and where the pointer is. */
  drag: (Point & { readonly id: string }) | undefined;
  /** Held while a pointer is down anywhere on the picture but a target. */
  pointerAction: Action | undefined;
  /** The query of a link to what is being played, for the share dialog. */
  dealQuery: string | undefined;
  /** Replaces the manifest's help. */
  help: readonly HelpSection[] | undefined;
  /** Translations of the pause menu, the help and the settings, by their English text. */
  words: Readonly<Record<string, string>> = {};
  readonly touchPad: readonly TouchCluster<Action | StandardAction>[] = [];
  readonly clock = new PlayClock();

  constructor(protected readonly cabinet: Cabinet<Action>) {
    super(`screen${screensMade++}`);
  }

  /** `blend` is how far (0 to 1) the present lies between the last tick and the next. May come before `enter`. */
  abstract draw(blend: number): Picture;

  /** The screen is on: Phaser's `tweens` and `cameras` are there from now on. */
  enter(): void {}

  leave(): void {}

  /** At the video mode's rate while `animating`, with `cabinet.controls` brought up to date. */
  tick(): void {}

  /** Hears each live action at once, before the cabinet does. Returns true to keep it from moving the focus. */
  act(_action: Action | StandardAction, _repeat: boolean): boolean {
    return false;
  }

  /** A target was chosen. `second` is a right click or a long press. */
  activate(_id: string, _second: boolean): void {}

  /** An arrow key or a gamepad has moved the focus. */
  steered(): void {}

  adjust(_id: string, _step: 1 | -1): void {}

  /** A draggable target was let go, over another or over nothing. */
  drop(_id: string, _onto: string | undefined): void {}

  /** The wheel turned, or a pointer dragged the picture. In the frame's pixels. */
  scroll(_x: number, _y: number): void {}

  back(): void {}

  /** A character was typed outside any field. Returns true to keep its key from being an action too. */
  typed(_character: string): boolean {
    return false;
  }

  /** Hears each key pressed in the field first. Returns true to claim it. */
  fieldKey(_event: KeyboardEvent): boolean {
    return false;
  }

  /** Enter was pressed in a field that is not empty. */
  submit(_text: string): void {}

  /** The screen's own entries in the pause menu. */
  menuEntries(): readonly MenuEntry[] {
    return [];
  }

  /** Runs later by the screen's clock, then draws. Never after the screen has left. Returns a way to cancel. */
  protected after(milliseconds: number, run: () => void = () => {}): () => void {
    return this.clock.after(milliseconds, () => {
      run();
      this.cabinet.redraw();
    });
  }

  /** `amount` is a share of the picture's size, such as 0.01. Does nothing under reduced motion. */
  protected shake(milliseconds: number, amount: number): void {
    const camera = this.cameras.main;
    // Phaser multiplies the offset by the zoom, and then draws it zoomed.
    if (!this.cabinet.reducedMotion) camera.shake(milliseconds, amount / camera.zoom ** 2, true);
  }
}
