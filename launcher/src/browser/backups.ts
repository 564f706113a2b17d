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
import { recordName } from './record-names.ts';

const REPLACING =
  'What you have added to these since the backup goes too. A backup of them as they are now is downloaded first.';

function titleOf(owner: string): string {
  const card = [...document.querySelectorAll<HTMLElement>('[data-game]')].find(({ dataset }) => dataset.game === owner);
  return card?.dataset.title ?? (owner === 'arcade' ? 'All games' : owner);
}

function stepList(heading: string, steps: readonly RestoreStep[]): Node[] {
  const items = [...new Set(steps.map(({ owner }) => owner))].map((owner) => {
    const names = steps.filter((step) => step.owner === owner).map(recordName);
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

  async function backUp(suffix = ''): Promise<string> {
    const now = new Date();
    const name = `retro-arcade-${dayOf(now)}${suffix}.backup.json`;
    download(name, formatBackup(await readStored(), now));
    return name;
  }

  async function chooseAndRestore(): Promise<void> {
    const file = await chooseFile(MAX_BACKUP_BYTES, '.json');
    if (!file) return;
    const backup = parseBackup(await file.text());
    const steps = planRestore(await readStored(), backup);
    if (steps.length === 0) return tell('Nothing to restore', 'All that this backup holds is here already.');
    const replaced = steps.filter(({ replaces }) => replaces);
    const confirm = async (): Promise<void> => {
      dialog.close();
      const before = replaced.length > 0 && (await backUp('-before-restore'));
      await restore(backup);
      onRestored();
      tell('Restored', `The backup has been restored.${before ? ` What it replaced is in ${before}.` : ''}`);
    };
    const dialog = dialogs.open('Restore this backup?', [
      ...stepList('It will replace', replaced),
      ...(replaced.length > 0 ? [element('p', { class: 'problem' }, REPLACING)] : []),
      ...stepList(
        'It will add',
        steps.filter(({ replaces }) => !replaces),
      ),
      element('p', {}, 'Everything else stays as it is.'),
      element(
        'div',
        { class: 'choices' },
        button('Cancel', () => dialog.close()),
        button('Restore', () => confirm().catch(notRestored), { class: 'primary' }),
      ),
    ]);
  }

  document.querySelector('#backup')?.addEventListener('click', () =>
    backUp().then(
      (name) => tell('Backed up', `Your saves are in ${name}, among your downloads.`),
      (error) => tell('No backup', `The saves cannot be read: ${messageOf(error)}`),
    ),
  );
  document.querySelector('#restore')?.addEventListener('click', () => chooseAndRestore().catch(notRestored));
}
