import { Ticker } from '@retro/display';
import { hasRunningEffect, Presenter } from '@retro/display/presenter';
import type { Controls } from '@retro/input';
import type { Picture, Target } from './contract.ts';
import type { Page } from './page/page.ts';
import type { TargetLayer } from './page/target-layer.ts';
import type { Screen } from './screen.ts';

interface DirectorParts {
  readonly page: Page;
  readonly layer: TargetLayer;
  readonly controls: Controls;
  readonly rate: number;
  readonly pollDevices: () => void;
}

export function canTakeFocus({ disabled, pointerOnly }: Target): boolean {
  return !disabled && !pointerOnly;
}

/** Runs the current screen on Phaser's loop, and lets the loop sleep whenever nothing moves. */
export class Director {
  /** No screen may be shown before this. */
  readonly ready: Promise<void>;
  screen: Screen | undefined;
  paused = false;
  private readonly ticker: Ticker;
  private presenter: Presenter | undefined;
  /** Unset when something has happened since it was drawn. */
  private drawn: Picture | undefined;
  private lastFrameAt: number | undefined;
  private waking = false;
  private halted = false;
  private hasDrawn = false;

  constructor(private readonly parts: DirectorParts) {
    this.ticker = new Ticker(parts.rate);
    this.ready = Presenter.start(parts.page.stage).then((presenter) => {
      const { events } = presenter.game;
      this.presenter = presenter;
      events.on('prestep', (time: number) => this.runTicks(time));
      events.on('poststep', () => this.present(presenter));
      events.on('postrender', () => this.sleepIfIdle());
    });
  }

  /** Unset until it is `ready`. */
  get game(): Presenter['game'] | undefined {
    return this.presenter?.game;
  }

  /** What is on the screen now, even if several inputs have come since the last frame. */
  get picture(): Picture | undefined {
    const { screen } = this;
    if (!screen || this.drawn) return this.drawn;
    const blend = screen.animating ? this.ticker.blend : 1;
    this.drawn = screen.draw(blend);
    const targets = this.drawn.targets ?? [];
    const first = targets.find(canTakeFocus);
    if (first && !targets.some(({ id }) => id === screen.focus)) {
      screen.focus = first.id;
      this.drawn = screen.draw(blend);
    }
    return this.drawn;
  }

  /** Whether Phaser is in the middle of its scenes, and cannot swap them. */
  get busy(): boolean {
    return this.game?.scene.isProcessing === true;
  }

  dismiss(screen: Screen | undefined): void {
    if (!screen) return;
    screen.clock.setRunning(false);
    screen.leave();
    this.game?.scene.stop(screen).remove(screen.sys.settings.key);
    if (screen === this.screen) this.screen = undefined;
  }

  /** Until it is shown again. */
  suspend(screen: Screen): void {
    screen.clock.setRunning(false);
    screen.sys.sleep();
  }

  show(screen: Screen): void {
    const isNew = !screen.sys.isSleeping();
    if (isNew) this.game?.scene.add(screen.sys.settings.key, screen, true);
    else screen.sys.wake();
    this.screen = screen;
    this.parts.controls.discardPresses();
    this.setPaused(this.paused);
    if (isNew) screen.enter();
    this.redraw();
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.screen?.clock.setRunning(!paused && !this.halted);
    if (this.screen) this.screen.tweens.paused = paused;
    this.redraw();
  }

  /** Stops for good, after an error. */
  halt(): void {
    this.halted = true;
    this.screen?.clock.setRunning(false);
    this.game?.pause();
    this.game?.loop.sleep();
  }

  redraw(): void {
    this.drawn = undefined;
    const loop = this.game?.loop;
    if (!loop?.started || loop.running || this.waking || this.halted) return;
    this.waking = true;
    // Phaser steps at once when it wakes, so waking waits for the frame: many events cost one drawing.
    requestAnimationFrame(() => {
      this.waking = false;
      loop.wake();
    });
  }

  private runTicks(time: number): void {
    const { controls, rate, pollDevices } = this.parts;
    pollDevices();
    const { screen } = this;
    const elapsed = time - (this.lastFrameAt ?? time - 1000 / rate);
    this.lastFrameAt = time;
    if (!screen?.animating || this.paused) {
      controls.discardPresses();
      return;
    }
    for (let due = this.ticker.advance(elapsed); due > 0 && this.screen === screen && screen.animating; due--) {
      controls.tick();
      screen.tick();
    }
  }

  private present(presenter: Presenter): void {
    const { page, layer } = this.parts;
    this.drawn = undefined;
    const { screen, picture } = this;
    if (!screen || !picture) return;
    page.fitStage(presenter.present(screen, picture, page.size), picture.background.height);
    layer.update(picture, screen.focus);
    if (!this.hasDrawn) performance.mark('first-frame');
    this.hasDrawn = true;
  }

  private sleepIfIdle(): void {
    const { screen } = this;
    if (screen && !this.paused) {
      const moving = hasRunningEffect(screen) || screen.tweens.tweens.length > 0;
      if (screen.animating || moving || !this.drawn) return;
    }
    this.lastFrameAt = undefined;
    this.game?.loop.sleep();
  }
}
