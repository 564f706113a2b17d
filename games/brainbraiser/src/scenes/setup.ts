import type { Cabinet, Picture } from '@retro/cabinet';
import { integerTextSchema, nextChoice } from '@retro/core';
import * as v from 'valibot';
import type { Action } from '../manifest.ts';
import { optionsOf } from '../options.ts';
import { SEATS } from '../rules/rules.ts';
import { BEATEN, SETUP } from '../saves.ts';
import { MAX_CLOCK, type Setup } from '../setup.ts';
import { drawSetup } from '../view/setup.ts';
import { GameScreen } from './game-screen.ts';
import { BUMP, CHOOSE, STEP, THEME } from './sounds.ts';

export class SetupScreen extends GameScreen {
  override focus: string = 'start';
  private setup = this.cabinet.saves.record(SETUP).read();
  private readonly beaten = this.cabinet.saves.record(BEATEN).read();
  private typing = false;

  constructor(
    cabinet: Cabinet<Action>,
    private readonly onStart: (setup: Setup) => void,
  ) {
    super(cabinet);
  }

  override enter(): void {
    super.enter();
    this.cabinet.sound.playMusic(...THEME);
  }

  /** Up and down go through the menu as one list, whatever its columns; left and right choose the opponent at once. */
  override act(action: string): boolean {
    const seat = SEATS.find((candidate) => candidate === this.focus);
    if (action === 'up' || action === 'down') {
      this.finishTyping();
      const options = optionsOf(this.setup, this.text).flatMap(({ id, disabled }) => (disabled ? [] : [id]));
      const rows = [seat ?? this.setup.opponent, ...options, 'start'];
      this.focus = nextChoice(rows, this.focus === 'back' ? 'start' : this.focus, action === 'up' ? -1 : 1);
      this.cabinet.sound.play(STEP);
      return true;
    }
    if (!seat || (action !== 'left' && action !== 'right')) return false;
    this.focus = nextChoice(SEATS, seat, action === 'left' ? -1 : 1);
    this.activate(this.focus);
    return true;
  }

  override activate(id: string): void {
    const wasTyping = this.typing;
    if (!this.finishTyping()) return;
    const opponent = SEATS.find((seat) => seat === id);
    const [option = id, way] = id.split(':');
    if (id === 'start') this.onStart(this.setup);
    else if (id === 'back') this.back();
    else if (opponent) this.change({ opponent }, this.text.blurbs[opponent]);
    else if (id !== 'clock') this.adjust(option, way === 'previous' ? -1 : 1);
    else if (!wasTyping && this.cabinet.devices.current !== 'gamepad') this.startTyping('');
  }

  override adjust(id: string, step: 1 | -1): void {
    const option = () => optionsOf(this.setup, this.text).find((candidate) => candidate.id === id);
    this.finishTyping();
    this.focus = id;
    this.change(option()?.changed(step) ?? {});
    this.cabinet.say(`${option()?.label}: ${option()?.value}`);
  }

  override typed(character: string): boolean {
    if (!/\d/.test(character) || !this.setup.timed) return false;
    this.startTyping(character);
    return true;
  }

  override submit(): void {
    this.finishTyping();
  }

  override back(): void {
    this.cabinet.goToTitle();
  }

  draw(): Picture {
    const { text: words, setup, beaten, focus, cabinet } = this;
    const typing = this.typing ? cabinet.entry.text : undefined;
    const options = optionsOf(setup, words);
    return drawSetup({ layout: cabinet.layout, words, opponent: setup.opponent, beaten, options, typing, focus });
  }

  private change(change: Partial<Setup>, announcement?: string): void {
    this.setup = this.cabinet.saves.record(SETUP).update(() => ({ ...this.setup, ...change }));
    this.cabinet.sound.play(CHOOSE);
    if (announcement) this.cabinet.say(announcement);
  }

  private startTyping(text: string): void {
    const { entry } = this.cabinet;
    this.typing = true;
    this.focus = 'clock';
    // A phone raises its keyboard only during the tap itself.
    entry.element.hidden = false;
    entry.element.inputMode = 'numeric';
    entry.element.focus({ preventScroll: true });
    entry.set(text);
  }

  /** Takes what was typed for the clock. Returns false if that is no clock. */
  private finishTyping(): boolean {
    const { entry, sound } = this.cabinet;
    const typed = this.typing ? entry.text.trim() : '';
    const clock = v.safeParse(integerTextSchema(1, MAX_CLOCK), typed);
    this.typing = false;
    entry.set('');
    if (clock.success) this.change({ clock: clock.output }, `${this.text.setup.clock}: ${clock.output}`);
    else if (typed !== '') {
      sound.play(BUMP);
      this.cabinet.notify(this.text.setup.badClock);
    }
    return clock.success || typed === '';
  }
}
