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
  const menu = dialogs.open(cabinet.word('Paused'), [
    element(
      'div',
      { class: 'choices' },
      button(cabinet.word('Resume'), () => menu.close(), { class: 'primary' }),
      ...ownEntries.map(closing),
      button(cabinet.word('Help'), () => openHelp(cabinet)),
      button(cabinet.word('Settings'), () => openSettings(cabinet)),
      button(cabinet.word('Share and replays'), () => cabinet.share()),
      button(cabinet.word('Screenshot'), () => saveScreenshot(page.stage, cabinet.manifest.id)),
      !cabinet.screen?.isTitle &&
        closing({ label: cabinet.word('Leave to the title screen'), run: () => cabinet.goToTitle() }),
      page.hubAddress !== undefined &&
        element('a', { class: 'button', href: page.hubAddress }, cabinet.word('Back to the arcade')),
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
