import { freshSeed, type MenuEntry, type Picture, Screen } from '@retro/cabinet';
import { type Flight, queryOf } from '../link.ts';
import type { Action } from '../manifest.ts';
import { medalFor } from '../rules/medals.ts';
import { rules } from '../rules/rules.ts';
import { ticksToRest, ticksToSplash } from '../view/bird.ts';
import { drawResult, type Outcome, TICKS_TO_MENU } from '../view/result.ts';
import type { Routes } from './routes.ts';
import { SOUNDS } from './sounds.ts';

/** A player who flaps faster than this through the crash has not seen it yet. */
const FLURRY_GAP_MILLISECONDS = 300;
const LONGEST_FLURRY_MILLISECONDS = 1500;

/** The crash, and the score card that drops over it. Whatever flapped now flies again. */
export class ResultScreen extends Screen<Action> {
  override animating = true;
  override pointerAction = 'again' as const;
  private age = 0;
  private flurryUntil = 0;

  constructor(
    private readonly routes: Routes,
    private readonly flight: Flight,
    private readonly outcome: Outcome,
  ) {
    super(routes.cabinet);
    this.dealQuery = queryOf(flight);
  }

  override enter(): void {
    const { state, best, isRecord } = this.outcome;
    const medal = medalFor(state.mode, state.score);
    this.routes.controllers.serve(() => this.act('again'));
    this.cabinet.say(
      `${rules.result(state)}. ${medal ? `${medal} medal. ` : ''}${isRecord ? 'New best!' : `Best: ${best}.`}`,
    );
    if (state.ending === 'bottom') return;
    this.cabinet.sound.play(...SOUNDS.bonk);
    this.shake(180, 0.008);
  }

  override tick(): void {
    const { state, isRecord } = this.outcome;
    if (this.age === ticksToSplash(state)) this.cabinet.sound.play(...SOUNDS.splash);
    if (this.age === TICKS_TO_MENU && isRecord) this.cabinet.sound.play(...SOUNDS.record);
    this.age++;
    this.animating = this.age < ticksToRest(state);
  }

  override act(action: string): boolean {
    if (this.isLateFlap()) return true;
    const again = action === 'again' || (action === 'up' && this.focus === 'again');
    if (again) this.activate('again');
    return again;
  }

  override activate(id: string): void {
    if (this.isLateFlap()) return;
    if (id === 'again') this.routes.fly(this.flight, true);
    else if (id === 'new') this.routes.fly({ deal: { mode: this.flight.deal.mode, seed: freshSeed() } }, false);
    else if (id === 'share') this.cabinet.share();
    else this.back();
  }

  override back(): void {
    this.cabinet.goToTitle();
  }

  override menuEntries(): readonly MenuEntry[] {
    return this.routes.controllers.menuEntries;
  }

  draw(blend: number): Picture {
    const { layout, reducedMotion: calm, devices } = this.cabinet;
    const named = devices.current === 'keyboard' || devices.current === 'gamepad';
    const againKey = named ? this.cabinet.controlLabel(this.focus === 'again' ? 'flap' : 'again').toUpperCase() : '';
    const age = this.age + (this.age < TICKS_TO_MENU ? Math.min(blend, 0.99) : blend);
    return drawResult({ ...this.outcome, layout, age, calm, againKey }, this.focus);
  }

  /** Call for each press: a late one prolongs the flurry. */
  private isLateFlap(): boolean {
    const { now } = this.clock;
    if (this.age >= TICKS_TO_MENU && now >= this.flurryUntil) return false;
    this.flurryUntil = Math.min(now + FLURRY_GAP_MILLISECONDS, LONGEST_FLURRY_MILLISECONDS);
    return true;
  }
}
