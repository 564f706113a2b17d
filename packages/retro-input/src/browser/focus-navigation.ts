import { isDirection, nearestInDirection } from '../navigation.ts';
import type { PadControl } from '../pad-controls.ts';

const FOCUSABLE = 'a[href], button, input, summary, [tabindex="0"]';

/** Lets a gamepad or the arrow keys work ordinary page controls: directions move the focus, A clicks. */
export function operateControls(container: HTMLElement, control: PadControl): void {
  const candidates = [...container.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (candidate) => candidate.getClientRects().length > 0 && !candidate.matches(':disabled'),
  );
  const current = candidates.find((candidate) => candidate === document.activeElement);
  const focus = (element: HTMLElement | undefined): void => {
    element?.focus({ focusVisible: true } as FocusOptions);
    element?.scrollIntoView({ block: 'nearest' });
  };
  if (!current) {
    focus(candidates[0]);
  } else if (control === 'button0') {
    current.click();
  } else if (
    current instanceof HTMLInputElement &&
    current.type === 'range' &&
    (control === 'left' || control === 'right')
  ) {
    current.stepUp(control === 'left' ? -1 : 1);
    current.dispatchEvent(new Event('input', { bubbles: true }));
  } else if (isDirection(control)) {
    const areaOf = (element: HTMLElement): DOMRect => (element.closest('label') ?? element).getBoundingClientRect();
    const next = nearestInDirection(areaOf(current), control, candidates, areaOf);
    if (next) focus(next);
    else if (control === 'up' || control === 'down') {
      const scroller = container === document.body ? document.documentElement : container;
      const before = scroller.scrollTop;
      scroller.scrollBy({ top: control === 'up' ? -120 : 120, behavior: 'instant' });
      // A menu goes round, so that its last entry is as near as its second.
      if (scroller === container && scroller.scrollTop === before && candidates.length > 1)
        focus(candidates.at(control === 'up' ? -1 : 0));
    }
  }
}
