import { messageOf, shortened } from '@retro/core';
import { button, element } from '../page/dom.ts';
import type { Dialogs } from './dialogs.ts';

/** Meets the first uncaught error with a screen that offers a reload. `halt` must stop all saving. */
export function showErrorsIn(dialogs: Dialogs, halt: () => void): void {
  let shown = false;
  const show = (error: unknown): void => {
    if (shown) return;
    shown = true;
    halt();
    const reload = button('Reload', () => location.reload(), { class: 'primary' });
    dialogs.open(
      'Something went wrong',
      [
        element('p', {}, 'The game has stopped. What was saved is safe.'),
        element('p', { class: 'problem' }, shortened(messageOf(error), 300)),
        element('div', { class: 'choices' }, reload),
      ],
      { dismissible: false },
    );
  };
  // Without an error object it is a browser's notice or an extension's script, and not the game's fault.
  window.addEventListener('error', (event) => event.error && show(event.error));
  window.addEventListener('unhandledrejection', (event) => show(event.reason));
}
