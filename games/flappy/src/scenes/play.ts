import { type MenuEntry, type Picture, Screen } from '@retro/cabinet';
import { Match } from '@retro/core';
import { type Flight, queryOf } from '../link.ts';
import type { Action } from '../manifest.ts';
import { MEDAL_SCORES, medalFor } from '../rules/medals.ts';
import { type Deal, type Event, type Input, MODE_NAMES, rules, type State } from '../rules/rules.ts';
import { bestInMode, bestOnCourse, Ghost, type Run } from '../rules/runs.ts';
import { PREFERENCES, RUNS } from '../saves.ts';
import { drawPlay, type Prompt } from '../view/play.ts';
import { keepRun } from './keep-run.ts';
import type { Routes } from './routes.ts';
import { SOUNDS } from './sounds.ts';

const WING_BEAT_MILLISECONDS = 110;
const TICKS_A_COUNT = 35;
const CHEER_TICKS = 110;

/** A run, from the bird hovering before its first flap to the crash. */
export class PlayScreen extends Screen<Action> {
  override context = 'play' as const;
  override pointerAction = 'flap' as const;

  private readonly match: Match<Deal, State, Input, Event>;
  private readonly rival: Run | undefined;
  private readonly ghost: Ghost | undefined;
  private readonly best: number;
  private ghostShown = this.cabinet.saves.record(PREFERENCES).read().ghost;
  private previous: State;
  private beat = 0;
  /** Ticks until the run goes on after a pause. */
  private countdown = 0;
  private cheer = { text: '', until: 0 };

  constructor(
    private readonly routes: Routes,
    private readonly flight: Flight,
    private flapping: boolean,
  ) {
    super(routes.cabinet);
    const runs = this.cabinet.saves.record(RUNS).read();
    this.match = new Match(rules, flight.deal);
    this.previous = this.match.state;
    this.rival = bestOnCourse(runs, flight.deal);
    this.ghost = this.rival && new Ghost(this.rival);
    this.best = bestInMode(runs, flight.deal.mode)?.score ?? 0;
    this.dealQuery = queryOf(flight);
  }

  override enter(): void {
    this.routes.controllers.serve(() => this.flap());
    this.routes.controllers.show(0);
    if (this.flapping) this.flap();
    else {
      this.cabinet.say(`${this.flight.day ? 'Daily course' : MODE_NAMES[this.flight.deal.mode]}. Flap to start.`);
      this.hover();
    }
  }

  override act(action: string): boolean {
    if (action === 'flap') this.flap();
    return true;
  }

  override tick(): void {
    this.previous = this.match.state;
    if (this.countdown > 0) {
      if (this.countdown-- % TICKS_A_COUNT === 0) this.cabinet.sound.play(...SOUNDS.count);
      return;
    }
    const events = this.match.play(this.flapping ? 1 : 0);
    const { score } = this.match.state;
    this.flapping = false;
    this.ghost?.advance();
    this.routes.controllers.show(score);
    if (this.best > 0 && score > this.best && this.previous.score <= this.best) this.celebrate('New best!');
    for (const event of events) this.respondTo(event);
  }

  override menuEntries(): readonly MenuEntry[] {
    const ghost = { label: `${this.ghostShown ? 'Hide' : 'Show'} the ghost`, run: () => this.toggleGhost() };
    const restart = { label: 'Start again', run: () => this.routes.fly(this.flight, false) };
    return [restart, ghost, ...this.routes.controllers.menuEntries];
  }

  draw(blend: number): Picture {
    const { cabinet, previous, flapping, beat, best, cheer } = this;
    const { state } = this.match;
    // Nobody is ready for a bird that falls the moment the menu closes.
    if (this.animating && cabinet.dialogs.isOpen) this.countdown = 3 * TICKS_A_COUNT;
    return drawPlay({
      previous,
      state,
      blend: this.countdown > 0 ? 1 : blend,
      layout: cabinet.layout,
      calm: cabinet.reducedMotion,
      ghost: this.ghostShown ? this.ghost : undefined,
      cheer: state.tick < cheer.until ? cheer.text : undefined,
      prompt: this.prompt,
      flapping,
      beat,
      best,
    });
  }

  private get prompt(): Prompt | undefined {
    if (this.countdown > 0) return { heading: String(Math.ceil(this.countdown / TICKS_A_COUNT)), lines: [] };
    if (this.animating) return undefined;
    const { deal, day } = this.flight;
    const control = {
      keyboard: 'PRESS ANY KEY',
      mouse: 'CLICK',
      touch: 'TAP',
      gamepad: `PRESS ${this.cabinet.controlLabel('flap').toUpperCase()}`,
    }[this.cabinet.devices.current];
    const goal = day
      ? `REACH ${MEDAL_SCORES[deal.mode].Bronze} TO PASS`
      : `BRONZE AT ${MEDAL_SCORES[deal.mode].Bronze}`;
    const ghost = this.rival && this.ghostShown ? [`GHOST TO BEAT: ${this.rival.score}`] : [];
    return { heading: day ? 'DAILY RUN' : 'GET READY', lines: [`${control} TO FLAP`, goal, ...ghost] };
  }

  private hover(): void {
    if (this.animating || this.cabinet.reducedMotion) return;
    this.beat++;
    this.after(WING_BEAT_MILLISECONDS, () => this.hover());
  }

  private flap(): void {
    if (!this.animating) this.cabinet.say('Flying');
    this.animating = true;
    this.timed = true;
    this.flapping = true;
    this.countdown = 0;
    this.cabinet.sound.play(...SOUNDS.flap);
  }

  private respondTo(event: Event): void {
    const { mode, score } = this.match.state;
    if (event === 'passed') this.cabinet.sound.play(...(mode === 'pipes' ? SOUNDS.point : SOUNDS.pass));
    if (event === 'passed' && mode === 'pipes') this.cabinet.say(String(score));
    if (event === 'medal') this.celebrate(`${medalFor(mode, score)} medal!`);
    if (event === 'ended') {
      this.animating = false;
      this.routes.showResult(this.flight, keepRun(this.cabinet, this.flight, this.match));
    }
  }

  private celebrate(text: string): void {
    this.cheer = { text: text.toUpperCase(), until: this.match.state.tick + CHEER_TICKS };
    this.cabinet.sound.play(...SOUNDS.medal);
    this.cabinet.say(text);
  }

  private toggleGhost(): void {
    this.ghostShown = !this.ghostShown;
    this.cabinet.saves.record(PREFERENCES).update((stored) => ({ ...stored, ghost: this.ghostShown }));
  }
}
