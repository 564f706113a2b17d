import { type Cabinet, type Picture, Screen } from '@retro/cabinet';
import { clamp, itemAt, lerp } from '@retro/core';
import { queryOf } from '../link.ts';
import type { Action } from '../manifest.ts';
import { FieldView, type Moment } from '../view/field.ts';
import { createResultView, type ResultView } from '../view/result.ts';
import type { Finish } from './duel.ts';
import { CHOSEN, SLOW_EXPLOSION, VICTORY_TUNE } from './sounds.ts';

/** In ticks of the duel. */
const LEAD_IN = 14;
const LONGEST_FLIGHT_SHOWN = 130;
const RUN_OUT = 46;

/** The replay slows down as the shell closes in, and picks up again after the hit. */
function speedAt(ticksFromHit: number): number {
  return ticksFromHit < 0
    ? lerp(0.2, 0.75, clamp((-ticksFromHit - 8) / 50, 0, 1))
    : lerp(0.2, 0.7, ticksFromHit / RUN_OUT);
}

export interface ResultExits {
  rematch(): void;
  nextMap(): void;
  setup(): void;
}

/** The deciding shot in slow motion, then the result. */
export class ResultScreen extends Screen<Action> {
  private readonly view: ResultView;
  /** Indices of the states. */
  private readonly hit: number;
  private readonly first: number;
  private position = 0;

  constructor(
    cabinet: Cabinet<Action>,
    private readonly finish: Finish,
    private readonly exits: ResultExits,
  ) {
    super(cabinet);
    const { states, outcome } = finish;
    const { deal } = itemAt(states, 0);
    this.view = createResultView(new FieldView(deal), outcome);
    this.dealQuery = queryOf(deal);
    this.hit = states.findLastIndex((state) => !state.outcome) + 1;
    const flightTime = outcome.tick - Math.min(outcome.tick, ...outcome.hits.map(({ shell }) => shell.firedAt));
    this.first = Math.max(1, this.hit - Math.min(flightTime + LEAD_IN, LONGEST_FLIGHT_SHOWN));
  }

  override enter(): void {
    if (this.finish.outcome.hits.length > 0) this.startReplay();
    this.cabinet.sound.playMusic(...VICTORY_TUNE);
  }

  override leave(): void {
    this.cabinet.sound.playMusic();
  }

  override tick(): void {
    const before = this.position;
    this.position += speedAt(before - this.hit);
    if (before < this.hit && this.position >= this.hit) {
      this.cabinet.sound.play(SLOW_EXPLOSION);
      this.shake(700, 0.006);
    }
    if (this.position >= this.hit + RUN_OUT) this.animating = false;
  }

  override act(action: string): boolean {
    if (action === 'rematch') this.exits.rematch();
    return false;
  }

  override activate(id: string): void {
    this.cabinet.sound.play(CHOSEN);
    if (id === 'skip') this.animating = false;
    else if (id === 'rematch') this.exits.rematch();
    else if (id === 'next-map') this.exits.nextMap();
    else if (id === 'setup') this.exits.setup();
    else if (id === 'replay') this.startReplay();
    else if (id === 'share') this.cabinet.share();
    else this.cabinet.goToTitle();
  }

  override back(): void {
    this.activate(this.animating ? 'skip' : 'setup');
  }

  draw(blend: number): Picture {
    const { cabinet, finish } = this;
    if (!this.animating) return this.view.menu(this.momentAt(finish.states.length - 1), finish.series, this.focus);
    const hint =
      cabinet.devices.current === 'touch'
        ? 'Tap to skip'
        : `${cabinet.controlLabel('confirm')}: skip  ${cabinet.controlLabel('rematch')}: rematch`;
    return this.view.slowMotion(this.momentAt(this.position + blend * speedAt(this.position - this.hit)), hint);
  }

  private startReplay(): void {
    this.position = this.first;
    this.animating = true;
  }

  private momentAt(position: number): Moment {
    const { states } = this.finish;
    const index = Math.floor(position);
    const [previous, state] = [itemAt(states, Math.max(0, index - 1)), itemAt(states, index)];
    return { previous, state, blend: position - index, layout: this.cabinet.layout };
  }
}
