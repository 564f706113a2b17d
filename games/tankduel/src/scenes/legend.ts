import { type Cabinet, element } from '@retro/cabinet';
import type { Action } from '../manifest.ts';
import { PLAYERS, type Player } from '../rules/arena.ts';
import { controlLabels } from './controls.ts';

/** The controls in a line under the field, where they hide nothing. The touch pad speaks for itself. */
export class Legend {
  private shownFor: readonly unknown[] = [];

  constructor(
    private readonly cabinet: Cabinet<Action>,
    private readonly players: 1 | 2,
  ) {}

  /** For a screen that is entering, and finds the dock emptied. */
  show(): void {
    this.shownFor = [];
    this.update();
  }

  /** Cheap when nothing has changed. */
  update(): void {
    const { devices, controls, page } = this.cabinet;
    // The keyboard's layout arrives late, and shows in the label of any letter.
    const wanted = [devices.current, controls.actions, this.cabinet.keyLabel('KeyW')];
    if (wanted.every((part, index) => part === this.shownFor[index])) return;
    this.shownFor = wanted;
    const isTouch = devices.current === 'touch' || document.body.classList.contains('touch');
    page.dock.replaceChildren(...(isTouch ? [] : [element('small', {}, ...this.line())]));
  }

  private keysOf(player: Player): (Node | string)[] {
    const { forward, left, back, right, fire } = controlLabels(this.cabinet, player);
    const cap = (label: string): Node => element('kbd', {}, label);
    return [cap(forward), cap(back), ' drive ', cap(left), cap(right), ' turn ', cap(fire), ' fire'];
  }

  private line(): (Node | string)[] {
    const gap = '\u00a0'.repeat(4);
    if (this.players === 2) {
      return PLAYERS.flatMap((player) => [
        gap,
        element('b', {}, `Player ${player + 1} `),
        ...this.keysOf(player),
      ]).slice(1);
    }
    const { current } = this.cabinet.devices;
    if (current === 'gamepad') return this.keysOf(0);
    return [
      ...this.keysOf(0),
      gap,
      'or',
      gap,
      ...(current === 'mouse' ? ['hold the mouse to drive, click to fire'] : this.keysOf(1)),
    ];
  }
}
