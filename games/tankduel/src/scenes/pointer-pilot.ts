import type { Cabinet } from '@retro/cabinet';
import type { Point } from '@retro/core';
import type { Action } from '../manifest.ts';
import { ahead, distance, headingTowards, turnsBetween } from '../rules/headings.ts';
import { BUTTON, type Tank } from '../rules/tank.ts';
import { orientationFor } from '../view/orientation.ts';

/** In ticks. A shorter press is a shot, a longer one a drive. */
const HOLD_TIME = 13;
const TAP_INTERVAL = 5;
const ARRIVAL_DISTANCE = 18;
/** It keeps a heading that closes in at this share of its speed, or it would weave. */
const GOOD_ENOUGH = 0.84;

/** Turns a mouse or a finger on the field into the first tank's buttons: hold to drive there, tap to aim and fire. */
export class PointerPilot {
  private readonly listening = new AbortController();
  private press: { readonly id: number; place: Point; ticks: number } | undefined;
  private shotAt: Point | undefined;

  /** With two players on one screen, a stray finger must not steer. */
  constructor(
    private readonly cabinet: Cabinet<Action>,
    takesFingers: boolean,
  ) {
    const { space } = cabinet.page;
    const options = { signal: this.listening.signal };
    const down = (event: PointerEvent): void => {
      if (cabinet.screen?.context !== 'play' || (event.pointerType !== 'mouse' && !takesFingers)) return;
      this.press = { id: event.pointerId, place: this.placeOf(event), ticks: 0 };
    };
    const move = (event: PointerEvent): void => {
      if (this.press?.id === event.pointerId) this.press.place = this.placeOf(event);
    };
    const up = (event: PointerEvent): void => {
      if (this.press?.id !== event.pointerId) return;
      if (event.type === 'pointerup' && this.press.ticks < HOLD_TIME) this.shotAt = this.press.place;
      this.press = undefined;
    };
    space.addEventListener('pointerdown', down, options);
    space.addEventListener('pointermove', move, options);
    space.addEventListener('pointerup', up, options);
    space.addEventListener('pointercancel', up, options);
  }

  stop(): void {
    this.listening.abort();
  }

  /** Call once for each tick. */
  buttons(tank: Tank, tick: number): number {
    const { press, shotAt } = this;
    if (press) press.ticks++;
    const turnTo = (place: Point): number => {
      const turns = turnsBetween(tank.heading, headingTowards(tank, place));
      return turns === 0 || tick - tank.turnedAt < TAP_INTERVAL ? 0 : turns > 0 ? BUTTON.right : BUTTON.left;
    };
    if (shotAt) {
      if (tick >= 0 && headingTowards(tank, shotAt) !== tank.heading) return turnTo(shotAt);
      this.shotAt = undefined;
      return BUTTON.fire;
    }
    if (!press || press.ticks < HOLD_TIME || distance(tank, press.place) < ARRIVAL_DISTANCE) return 0;
    const gain = distance(tank, press.place) - distance(ahead(tank, tank.heading, 1), press.place);
    return (gain > 0.3 ? BUTTON.forward : 0) | (gain < GOOD_ENOUGH ? turnTo(press.place) : 0);
  }

  private placeOf({ clientX, clientY }: PointerEvent): Point {
    const box = this.cabinet.page.stage.getBoundingClientRect();
    const { size, onField } = orientationFor(this.cabinet.layout);
    return onField({
      x: ((clientX - box.x) / box.width) * size.width,
      y: ((clientY - box.y) / box.height) * size.height,
    });
  }
}
