import type { Cabinet } from '../cabinet.ts';
import { button, element } from '../page/dom.ts';
import type { MenuEntry } from '../screen.ts';
import { saveScreenshot } from '../sharing/screenshot.ts';
import { openHelp } from './help.ts';
import { openSettings } from './settings.ts';

export function openPauseMenu(cabinet: Cabinet, ownEntries: readonly MenuEntry[]): void {
  const { dialogs, page } = cabinet;
  const closing = ({ label, run }: MenuEntry): HTMLElement =>
    button(label, () => {
      menu.close();
      run();
      cabinet.redraw();
    });
  const menu = dialogs.open('Paused', [
    element(
      'div',
      { class: 'choices' },
      button('Resume', () => menu.close(), { class: 'primary' }),
      ...ownEntries.map(closing),
      button('Help', () => openHelp(cabinet)),
      button('Settings', () => openSettings(cabinet)),
      button('Share and replays', () => cabinet.share()),
      button('Screenshot', () => saveScreenshot(page.stage, cabinet.manifest.id)),
      closing({ label: 'Leave to the title screen', run: () => cabinet.goToTitle() }),
      page.hubAddress !== undefined && element('a', { class: 'button', href: page.hubAddress }, 'Back to the arcade'),
    ),
  ]);
  menu.element.style.width = innerHeight < 500 ? '' : 'min(23rem, 100vw - 1rem)';
  menu.element.addEventListener('keydown', (event) => {
    if (event.repeat || event.ctrlKey || event.metaKey || !cabinet.controls.actions.pause?.keys.includes(event.code))
      return;
    event.preventDefault();
    menu.close();
  });
}
