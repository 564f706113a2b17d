import { contains, type Point } from '@retro/core';
import type { Controls } from '@retro/input';
import type { Target } from '../contract.ts';
import { canTakeFocus, type Director } from '../director.ts';
import type { Page } from '../page/page.ts';
import type { Screen } from '../screen.ts';

const LONG_PRESS_MILLISECONDS = 400;
const DRAG_THRESHOLD_PIXELS = 10;
const WHEEL_LINE_PIXELS = 16;

interface Press {
  readonly pointerId: number;
  readonly screen: Screen;
  readonly target: Target | undefined;
  readonly start: Point;
  last: Point;
  moved: boolean;
  /** A second action, a drag or a scroll has used the press up, so that its click means nothing. */
  spent: boolean;
  longPress?: number;
}

/** Turns the mouse and fingers on the picture into a screen's hooks. */
export class Pointer {
  private press: Press | undefined;
  private lastPress: Press | undefined;
  /** The action that each pointer holds. */
  private readonly holds = new Map<number, string>();

  constructor(
    private readonly page: Page,
    private readonly director: Director,
    private readonly controls: Controls,
    private readonly perform: (action: string, repeat: boolean) => void,
  ) {
    const { space } = page;
    space.addEventListener('pointerdown', (event) => this.down(event));
    space.addEventListener('pointermove', (event) => this.move(event));
    space.addEventListener('pointerup', (event) => this.up(event));
    space.addEventListener('pointercancel', (event) => this.up(event));
    space.addEventListener('click', (event) => this.click(event));
    space.addEventListener('wheel', (event) => this.wheel(event), { passive: true });
    for (const type of ['mousedown', 'contextmenu']) {
      // Keeps the focus in the field, and the browser's menu off the game.
      space.addEventListener(type, (event) => event.target instanceof HTMLInputElement || event.preventDefault());
    }
  }

  private pointOf({ clientX, clientY }: MouseEvent): Point {
    const box = this.page.stage.getBoundingClientRect();
    const frame = this.director.picture?.background ?? box;
    return { x: ((clientX - box.x) / box.width) * frame.width, y: ((clientY - box.y) / box.height) * frame.height };
  }

  private targetAt(point: Point): Target | undefined {
    return this.director.picture?.targets?.findLast(({ area }) => contains(area, point));
  }

  private focusOn(screen: Screen, target: Target | undefined): void {
    if (!target || !canTakeFocus(target) || screen.focus === target.id) return;
    screen.focus = target.id;
    this.director.redraw();
  }

  private activate(press: Press, second: boolean): void {
    const { screen, target } = press;
    press.spent = true;
    if (target && !target.disabled && screen === this.director.screen) screen.activate(target.id, second);
    this.director.redraw();
  }

  private down(event: PointerEvent): void {
    const { screen } = this.director;
    this.lastPress = undefined;
    if (!screen || event.target instanceof HTMLInputElement) return;
    this.page.space.setPointerCapture(event.pointerId);
    const point = this.pointOf(event);
    const target = this.targetAt(point);
    if (!target && screen.pointerAction) {
      this.holds.set(event.pointerId, screen.pointerAction);
      this.controls.setVirtual(screen.pointerAction, false);
      this.controls.setVirtual(screen.pointerAction, true);
      this.perform(screen.pointerAction, false);
      return;
    }
    if (!event.isPrimary) return;
    this.focusOn(screen, target);
    const start = { x: event.clientX, y: event.clientY };
    const press: Press = { pointerId: event.pointerId, screen, target, start, last: point, moved: false, spent: false };
    this.press = press;
    if (!target?.hasSecondAction) return;
    if (event.button === 2) this.activate(press, true);
    else if (event.pointerType !== 'mouse') {
      press.longPress = window.setTimeout(() => this.activate(press, true), LONG_PRESS_MILLISECONDS);
    }
  }

  private move(event: PointerEvent): void {
    const { press } = this;
    const point = this.pointOf(event);
    if (press?.pointerId !== event.pointerId) {
      // Browsers also report a resting mouse when the page changes under it.
      const moving = event.pointerType === 'mouse' && (event.movementX !== 0 || event.movementY !== 0);
      if (moving && this.director.screen) this.focusOn(this.director.screen, this.targetAt(point));
      return;
    }
    press.moved ||= Math.hypot(event.clientX - press.start.x, event.clientY - press.start.y) > DRAG_THRESHOLD_PIXELS;
    if (!press.moved || press.screen !== this.director.screen) return;
    clearTimeout(press.longPress);
    if (press.target?.draggable) press.screen.drag = { id: press.target.id, ...point };
    else press.screen.scroll(press.last.x - point.x, press.last.y - point.y);
    press.last = point;
    this.director.redraw();
  }

  private up(event: PointerEvent): void {
    const held = this.holds.get(event.pointerId);
    if (held) this.controls.setVirtual(held, false);
    this.holds.delete(event.pointerId);
    const { press } = this;
    if (press?.pointerId !== event.pointerId) return;
    clearTimeout(press.longPress);
    this.press = undefined;
    this.lastPress = press;
    const { screen, target } = press;
    const under = event.type === 'pointerup' ? this.targetAt(this.pointOf(event)) : undefined;
    // A mouse that slips but stays on its target still clicks it.
    press.spent ||= under?.id !== target?.id || (press.moved && event.pointerType !== 'mouse');
    if (!screen.drag) return;
    const { id } = screen.drag;
    screen.drag = undefined;
    press.spent = true;
    if (screen === this.director.screen) screen.drop(id, under?.id);
    this.director.redraw();
  }

  /** Choosing waits for the click, or a finger's click would land on the dialog that its press had opened. */
  private click(event: MouseEvent): void {
    const { screen, picture } = this.director;
    const press = this.lastPress;
    this.lastPress = undefined;
    if (press) {
      if (!press.spent) this.activate(press, false);
      return;
    }
    // A screen reader clicks with no press before it.
    const id = event.target instanceof HTMLElement ? event.target.dataset.target : undefined;
    const target = picture?.targets?.find((candidate) => candidate.id === id);
    if (!screen || !target || target.disabled) return;
    screen.activate(target.id, false);
    this.director.redraw();
  }

  private wheel(event: WheelEvent): void {
    if (event.ctrlKey) return;
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 0.5 : WHEEL_LINE_PIXELS;
    this.director.screen?.scroll(event.deltaX * unit, event.deltaY * unit);
    this.director.redraw();
  }
}
