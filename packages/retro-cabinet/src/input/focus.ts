import type { Cabinet } from '../cabinet.ts';
import type { TargetLayer } from '../page/target-layer.ts';

/** Keeps the keyboard with the game while it is played, and lets go of keys when the window loses it. */
export function watchFocus(cabinet: Cabinet, layer: TargetLayer): void {
  const { space, stage } = cabinet.page;
  const lost = (): void => {
    cabinet.controls.releaseAll();
    if (cabinet.screen?.timed) cabinet.pause();
  };
  window.addEventListener('blur', lost);
  document.addEventListener('visibilitychange', () => document.hidden && lost());

  stage.addEventListener('focusin', ({ target }) => {
    const id = target instanceof HTMLElement ? target.dataset.target : undefined;
    if (id === undefined || !cabinet.screen || cabinet.screen.focus === id) return;
    cabinet.screen.focus = id;
    cabinet.redraw();
  });

  // Presses on the picture do not move the focus by themselves, not even into a frame.
  const claimFocus = (): void => {
    if (!document.hasFocus() || !stage.contains(document.activeElement)) layer.takeFocus();
  };
  space.addEventListener('pointerdown', claimFocus, { capture: true });

  // A button that kept the focus after a click would take the next Space or Enter from the game.
  document.body.addEventListener('click', ({ detail, target }) => {
    if (detail > 0 && !cabinet.dialogs.isOpen && target instanceof Element && target.closest('button'))
      layer.takeFocus();
  });
}
