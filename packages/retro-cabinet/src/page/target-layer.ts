import type { Rect, Size } from '@retro/core';
import type { TextEntry } from '@retro/input/browser';
import type { Field, Picture, Target } from '../contract.ts';
import { element } from './dom.ts';

const NO_TARGETS: readonly Target[] = [];

function placement({ x, y, width, height }: Rect, frame: Size): string {
  const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(3)}%`;
  return `left:${percent(x, frame.width)};top:${percent(y, frame.height)};width:${percent(width, frame.width)};height:${percent(height, frame.height)}`;
}

function isSameArea(one: Rect, other: Rect): boolean {
  return one.x === other.x && one.y === other.y && one.width === other.width && one.height === other.height;
}

/** Invisible, focusable elements over a picture's targets, so that they exist for screen readers and the Tab key. */
export class TargetLayer {
  private readonly root: HTMLElement = element('div');
  private shown: { target: Target; node: HTMLElement }[] = [];
  private targets = NO_TARGETS;
  private focus: string | undefined;
  private frame: Size = { width: 0, height: 0 };
  private focused: HTMLElement | undefined;
  private fieldState = '';

  constructor(
    private readonly stage: HTMLElement,
    private readonly entry: TextEntry,
  ) {
    entry.element.hidden = true;
    stage.append(this.root, entry.element);
  }

  update({ targets = NO_TARGETS, boardLabel = 'Board', field, background }: Picture, focus: string | undefined): void {
    const sameFrame = background.width === this.frame.width && background.height === this.frame.height;
    // A screen that moves has the same targets, or none, frame after frame.
    if (targets === this.targets && focus === this.focus && sameFrame && !field && !this.fieldState) return;
    this.targets = targets;
    this.focus = focus;
    const hadFocus = this.shown.length > 0 && this.root.contains(document.activeElement);
    const sameTargets =
      targets.length === this.shown.length && targets.every(({ id }, index) => id === this.shown[index]?.target.id);
    this.frame = { width: background.width, height: background.height };
    if (!sameFrame || !sameTargets) this.rebuild(targets, boardLabel);
    this.shown.forEach((shown, index) => {
      const target = targets[index] as Target;
      this.describe(shown.node, target, shown.target);
      shown.target = target;
    });

    const focused = this.shown.find(({ target }) => target.id === focus)?.node;
    const moved = focused !== this.focused;
    if (moved) {
      this.focused?.setAttribute('tabindex', '-1');
      focused?.setAttribute('tabindex', '0');
      this.focused = focused;
    }
    const fieldToggled = this.placeField(field);
    const active = document.activeElement;
    const adrift = active === document.body || active === this.stage;
    if (fieldToggled || (moved && (hadFocus || adrift))) this.takeFocus();
  }

  /** Gives the keyboard to the game, unless a dialog has it. */
  takeFocus(): void {
    // Focusing the field would raise a phone's keyboard over the game.
    const typing = !this.entry.element.hidden && !document.body.classList.contains('touch');
    (typing ? this.entry.element : (this.focused ?? this.stage)).focus({ preventScroll: true });
  }

  private rebuild(targets: readonly Target[], boardLabel: string): void {
    const rows = new Map<number, HTMLElement>();
    const buttons: HTMLElement[] = [];
    this.shown = targets.map((target) => {
      const { id, row } = target;
      const node = element('div', {
        class: 'target',
        role: row === undefined ? 'button' : 'gridcell',
        tabindex: '-1',
        'data-target': id,
      });
      this.describe(node, target);
      if (row === undefined) buttons.push(node);
      else
        rows
          .set(row, rows.get(row) ?? element('div', { role: 'row' }))
          .get(row)
          ?.append(node);
      return { target, node };
    });
    const grid = rows.size > 0 ? [element('div', { role: 'grid', 'aria-label': boardLabel }, ...rows.values())] : [];
    this.root.replaceChildren(...grid, ...buttons);
  }

  /** Writes only what differs from `before`: one move can change hundreds of labels. */
  private describe(node: HTMLElement, { label, area, disabled, selected, row }: Target, before?: Target): void {
    if (!before || !isSameArea(area, before.area)) node.style.cssText = placement(area, this.frame);
    if (label !== before?.label) node.ariaLabel = label;
    if (disabled !== before?.disabled) node.ariaDisabled = disabled ? 'true' : null;
    if (selected !== before?.selected)
      node[row === undefined ? 'ariaPressed' : 'ariaSelected'] = selected === undefined ? null : String(selected);
  }

  /** Tells whether the field came or went. */
  private placeField(field: Field | undefined): boolean {
    const input = this.entry.element;
    const toggled = input.hidden !== !field;
    if (toggled) input.hidden = !field;
    const state = field ? JSON.stringify([field, this.frame]) : '';
    if (field && state !== this.fieldState) {
      input.style.cssText = placement(field.area, this.frame);
      input.ariaLabel = field.label;
      input.maxLength = field.maxLength;
      input.inputMode = field.inputMode ?? 'text';
    }
    this.fieldState = state;
    return toggled;
  }
}
