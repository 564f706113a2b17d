import { Speaker } from '@retro/audio/speaker';
import { InputError, MAX_RECORDED_INPUTS, type Recording } from '@retro/core';
import {
  Controls,
  keyLabel,
  padLabel,
  type Rebindings,
  STANDARD_ACTIONS,
  type StandardAction,
  withRebindings,
} from '@retro/input';
import { keyboardLayout, TextEntry, TouchPad } from '@retro/input/browser';
import type { GenericSchema } from 'valibot';
import type { Headless, Layout, Manifest } from './contract.ts';
import { Dialogs } from './dialogs/dialogs.ts';
import { showErrorsIn } from './dialogs/error-screen.ts';
import { openHelp } from './dialogs/help.ts';
import { openPauseMenu } from './dialogs/pause-menu.ts';
import { Director } from './director.ts';
import { performAction } from './input/actions.ts';
import { Devices } from './input/devices.ts';
import { watchFocus } from './input/focus.ts';
import { listenToKeyboard } from './input/keyboard.ts';
import { Pointer } from './input/pointer.ts';
import { parseQuery } from './link.ts';
import { Page } from './page/page.ts';
import { TargetLayer } from './page/target-layer.ts';
import type { Screen } from './screen.ts';
import { ARCADE, REBINDINGS, SETTINGS, type Settings } from './settings.ts';
import { MAX_RECENT_REPLAYS, RECENT_REPLAYS } from './sharing/recent-replays.ts';
import { LocalRecord } from './store/local-record.ts';
import { Saves } from './store/saves.ts';
import { Switcher } from './switcher.ts';

export interface Game<Action extends string> {
  readonly manifest: Manifest<Action>;
  /** Loaded only to show a replay. */
  headless(): Promise<{ default: Headless }>;
  titleScreen(cabinet: Cabinet<Action>): Screen<Action>;
  /** The screen that the page's address asks for, if any. See `Cabinet.readLink`. */
  linkedScreen?(cabinet: Cabinet<Action>): Screen<Action> | undefined | Promise<Screen<Action> | undefined>;
}

/** All that surrounds a game in a browser. */
export class Cabinet<Action extends string = string> {
  readonly manifest: Manifest<Action>;
  readonly controls: Controls<Action | StandardAction>;
  readonly sound = new Speaker();
  readonly entry = new TextEntry(() => this.redraw());
  readonly dialogs = new Dialogs((open) => this.setPaused(open));
  readonly page: Page;
  readonly devices: Devices;
  readonly saves: Saves;
  readonly settings: LocalRecord<Settings>;
  private readonly switcher: Switcher;
  private readonly layer: TargetLayer;
  private readonly director: Director;
  private keyCaps: ReadonlyMap<string, string> | undefined;

  constructor(private readonly game: Game<Action>) {
    const { manifest } = game;
    const perform = (action: string, repeat: boolean): void => this.perform(action, repeat);
    const warn = (message: string): void => this.page.notices.warn(message);
    const controls = new Controls<string>({});
    this.manifest = manifest;
    this.controls = controls as Controls<Action | StandardAction>;
    const touchPad = new TouchPad((action, down) => {
      controls.setVirtual(action, down);
      if (down) perform(action, false);
    });
    this.page = new Page(
      manifest.title,
      touchPad,
      () => this.pause(),
      () => this.redraw(),
    );
    this.layer = new TargetLayer(this.page.stage, this.entry);
    this.devices = new Devices(this.erased, perform);
    const pollDevices = (): void => {
      if (this.devices.gamepads.count > 0) this.devices.gamepads.poll();
    };
    this.director = new Director({
      page: this.page,
      layer: this.layer,
      controls,
      rate: manifest.mode.rate,
      pollDevices,
    });
    this.switcher = new Switcher(this.director, this.page, this.entry, touchPad, () => this.applySettings());
    showErrorsIn(this.dialogs, () => this.director.halt());
    this.saves = new Saves(manifest.id, warn);
    this.settings = new LocalRecord(ARCADE, SETTINGS, warn);
    this.applySettings();
    this.applyRebindings();
    listenToKeyboard({ director: this.director, controls, entry: this.entry, perform });
    new Pointer(this.page, this.director, controls, perform);
    watchFocus(this.erased, this.layer);
    document.addEventListener('visibilitychange', () => this.applySettings());
  }

  get screen(): Screen | undefined {
    return this.director.screen;
  }

  get layout(): Layout {
    return this.page.layout;
  }

  get reducedMotion(): boolean {
    return this.page.reducedMotion;
  }

  /** Phaser's scale manager, for fullscreen. Only while a screen is on. */
  get scale(): Screen['scale'] {
    return (this.screen as Screen).scale;
  }

  /** The cabinet's own parts deal in actions by name, whatever the game calls them. */
  private get erased(): Cabinet {
    return this as unknown as Cabinet;
  }

  async start(): Promise<void> {
    void keyboardLayout().then((keyCaps) => {
      this.keyCaps = keyCaps;
      this.redraw();
    });
    this.page.measure();
    const replayLink = /^#replay=(.*)/s.exec(location.hash)?.[1];
    const linked =
      replayLink === undefined
        ? await this.game.linkedScreen?.(this)
        : await (await import('./sharing/share-dialog.ts')).linkedReplayScreen(this.erased, replayLink);
    const first = (linked as Screen<Action> | undefined) ?? this.game.titleScreen(this);
    // Views keep what they paint, so this gets most of the first frame done while Phaser is loading.
    first.draw(1);
    await this.director.ready;
    this.go(first);
    this.director.game?.events.once('postrender', () => setTimeout(() => this.sound.prepare()));
    window.addEventListener('hashchange', () => location.reload());
  }

  /** Replaces the current screen. The old one's timers, tools, dock and typed text go with it. */
  go(next: Screen<Action>): void {
    this.switcher.go(next as unknown as Screen);
  }

  /** Shows a screen, such as a replay, from which `endDetour` comes back to the current one. */
  detour(next: Screen): void {
    this.switcher.detour(next);
  }

  endDetour(): void {
    if (!this.switcher.endDetour()) this.goToTitle();
    else if (this.screen?.timed) this.pause();
  }

  goToTitle(): void {
    this.forgetLink();
    this.go(this.game.titleScreen(this));
  }

  /** Needed only after something that the cabinet did not call, such as a worker's answer. */
  redraw(): void {
    this.director.redraw();
  }

  pause(): void {
    if (this.screen && !this.dialogs.isOpen) openPauseMenu(this.erased, this.screen.menuEntries());
  }

  showHelp(): void {
    openHelp(this.erased);
  }

  /** Opens the dialog with the screen's `dealQuery` and the latest replays. */
  share(): void {
    void import('./sharing/share-dialog.ts').then(({ openShareDialog }) => openShareDialog(this.erased));
  }

  /** Keeps a finished game among the latest replays. */
  keepReplay(title: string, recording: Recording): void {
    if (recording.inputs.reduce((total, [, times]) => total + times, 0) > MAX_RECORDED_INPUTS) return;
    const replay = { title, recording, finishedAt: Date.now() };
    void this.saves.file(RECENT_REPLAYS).update((replays) => [replay, ...replays].slice(0, MAX_RECENT_REPLAYS));
  }

  async loadHeadless(): Promise<Headless> {
    return (await this.game.headless()).default;
  }

  /** Mirrors what the game says for screen readers. For events, never for a ticking clock. */
  say(text: string): void {
    this.page.notices.say(text);
  }

  /** Shows a message over the screen for a while, and says it. */
  notify(text: string): void {
    this.page.notices.notify(text);
  }

  /** The address's parameters. If they do not fit, the player is told why and there is no result. */
  readLink<Parameters>(schema: GenericSchema<unknown, Parameters>): Parameters | undefined {
    try {
      return parseQuery(schema, location.search);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.notify(`This link cannot be used: ${error.message}.`);
      return undefined;
    }
  }

  /** Sets what a reload opens, for when the link that opened the page no longer describes it. */
  forgetLink(query = ''): void {
    const search = query && `?${query}`;
    if (location.search !== search || location.hash) history.replaceState(null, '', location.pathname + search);
  }

  /** One of the cabinet's own texts, in the screen's language. */
  word(english: string): string {
    return this.screen?.words[english] ?? english;
  }

  keyLabel(code: string): string {
    return keyLabel(code, this.keyCaps);
  }

  /** What to press for an action, on the device in use, for hints on the screen. */
  controlLabel(action: Action | StandardAction): string {
    const { keys, pad } = this.controls.actions[action];
    if (this.devices.current === 'gamepad' && pad[0]) return padLabel(pad[0]);
    return keys[0] ? this.keyLabel(keys[0]) : '';
  }

  changeSettings(change: Partial<Settings>): void {
    this.settings.update((settings) => ({ ...settings, ...change }));
    this.applySettings();
  }

  changeRebindings(change: (rebindings: Rebindings) => Rebindings): void {
    this.saves.record(REBINDINGS).update(change);
    this.applyRebindings();
  }

  private applySettings(): void {
    const { volume, muted, music, scanlines } = this.settings.read();
    this.sound.setVolume(volume, muted);
    this.sound.pauseMusic(!music || this.dialogs.isOpen || this.switcher.isOnDetour || document.hidden);
    document.body.classList.toggle('scanlines', scanlines);
  }

  private applyRebindings(): void {
    const defaults = { ...this.manifest.actions, ...STANDARD_ACTIONS };
    this.erased.controls.actions = withRebindings(defaults, this.saves.record(REBINDINGS).read());
  }

  private perform(action: string, repeat: boolean): void {
    if (this.director.paused || (repeat && !this.erased.controls.actions[action]?.repeats)) return;
    if (action === 'pause') this.pause();
    else performAction(this.director, this.sound, action, repeat);
  }

  private setPaused(paused: boolean): void {
    this.controls.releaseAll();
    this.controls.discardPresses();
    this.director.setPaused(paused);
    this.page.stage.classList.toggle('concealed', paused && this.screen?.concealWhenPaused === true);
    this.applySettings();
    if (!paused) this.layer.takeFocus();
  }
}

export function startGame<Action extends string>(game: Game<Action>): void {
  void new Cabinet(game).start();
}

/** A seed for a new deal. */
export function freshSeed(): number {
  return (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) % 1_000_000_000;
}
