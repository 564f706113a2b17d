import type { Dialogs } from '@retro/cabinet/dialogs';
import { isDirection } from '@retro/input';
import { GamepadWatcher, operateControls } from '@retro/input/browser';

/** Arrow keys and gamepads move between the cards; B leads back from an inner page. */
export function enableNavigation(dialogs: Dialogs): void {
  window.addEventListener('keydown', (event) => {
    const direction = event.key.replace('Arrow', '').toLowerCase();
    if (!isDirection(direction) || dialogs.isOpen || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    operateControls(document.body, direction);
  });
  new GamepadWatcher(({ control, change }) => {
    if (change === 'up' || (change === 'repeat' && !isDirection(control))) return;
    if (dialogs.isOpen) dialogs.operate(control);
    else if (control === 'button1') document.querySelector<HTMLElement>('#back')?.click();
    else operateControls(document.body, control);
  });
}

/** Gives the focus to the card of the game that the player has just left. */
export function returnToCard(): void {
  const cards = [...document.querySelectorAll<HTMLAnchorElement>('a.play')];
  const left = cards.findLast(({ href }) => document.referrer.startsWith(href));
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (visit?.type === 'navigate') left?.focus();
}
