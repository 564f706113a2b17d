import type { Dialogs } from '@retro/cabinet/dialogs';
import { button, chooseFile, download, element } from '@retro/cabinet/dom';
import {
  formatBackup,
  MAX_BACKUP_BYTES,
  parseBackup,
  planRestore,
  type RestoreStep,
  readStored,
  restore,
} from '@retro/cabinet/store';
import { dayOf, messageOf } from '@retro/core';

function titleOf(owner: string): string {
  const card = [...document.querySelectorAll<HTMLElement>('[data-game]')].find(({ dataset }) => dataset.game === owner);
  return card?.dataset.title ?? (owner === 'arcade' ? 'All games' : owner);
}

function stepList(heading: string, steps: readonly RestoreStep[]): Node[] {
  const items = [...new Set(steps.map(({ owner }) => owner))].map((owner) => {
    const names = steps
      .filter((step) => step.owner === owner)
      .map(({ name }) =>
        name
          .replace(`kept-${owner}`, 'unfinished game')
          .replace(/^kept-(.*)/, 'unfinished $1 game')
          .replaceAll('-', ' '),
      );
    return element('li', {}, `${titleOf(owner)}: ${names.join(', ')}`);
  });
  return steps.length === 0 ? [] : [element('h3', {}, heading), element('ul', {}, ...items)];
}

/** Wires the hub's two buttons. */
export function offerBackups(dialogs: Dialogs, onRestored: () => void): void {
  const tell = (title: string, text: string): void => {
    const dialog = dialogs.open(title, [
      element('p', {}, text),
      element(
        'div',
        { class: 'choices' },
        button('OK', () => dialog.close()),
      ),
    ]);
  };
  const notRestored = (error: unknown): void =>
    tell('Not restored', `This backup cannot be restored: ${messageOf(error)}. Nothing was changed.`);

  async function backUp(): Promise<void> {
    const now = new Date();
    download(`retro-arcade-${dayOf(now)}.backup.json`, formatBackup(await readStored(), now));
  }

  async function chooseAndRestore(): Promise<void> {
    const file = await chooseFile(MAX_BACKUP_BYTES, '.json');
    if (!file) return;
    const backup = parseBackup(await file.text());
    const steps = planRestore(await readStored(), backup);
    if (steps.length === 0) return tell('Nothing to restore', 'All that this backup holds is here already.');
    const confirm = (): void => {
      dialog.close();
      restore(backup).then(() => {
        onRestored();
        tell('Restored', 'The backup has been restored.');
      }, notRestored);
    };
    const dialog = dialogs.open('Restore this backup?', [
      ...stepList(
        'It will replace',
        steps.filter(({ replaces }) => replaces),
      ),
      ...stepList(
        'It will add',
        steps.filter(({ replaces }) => !replaces),
      ),
      element('p', {}, 'Everything else stays as it is.'),
      element(
        'div',
        { class: 'choices' },
        button('Cancel', () => dialog.close()),
        button('Restore', confirm, { class: 'primary' }),
      ),
    ]);
  }

  document
    .querySelector('#backup')
    ?.addEventListener('click', () =>
      backUp().catch((error) => tell('No backup', `The saves cannot be read: ${messageOf(error)}`)),
    );
  document.querySelector('#restore')?.addEventListener('click', () => chooseAndRestore().catch(notRestored));
}
