import type { Dialogs } from '@retro/cabinet/dialogs';
import { element } from '@retro/cabinet/dom';

/** Shows the notices in a dialog: a gamepad, or the installed app, has no way back from the plain file. */
export function offerLicences(dialogs: Dialogs): void {
  const link = document.querySelector<HTMLAnchorElement>('#licences');
  link?.addEventListener('click', async (event) => {
    event.preventDefault();
    const text = await fetch(link.href).then(
      (response) => response.text(),
      () => 'The licences cannot be fetched without a connection.',
    );
    dialogs.open('Licences', [element('pre', { class: 'licences' }, text)]);
  });
}
