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
  const tell = (title: string, text: string, ...others: HTMLElement[]): void => {
    const dialog = dialogs.open(title, [
      element('p', {}, text),
      element(
        'div',
        { class: 'choices' },
        button('OK', () => dialog.close()),
        ...others,
      ),
    ]);
  };
  const notRestored = (error: unknown): void =>
    tell('Not restored', `This backup cannot be restored: ${messageOf(error)}. Nothing was changed.`);

  /** A page cannot tell whether a download was kept, so this hands back a button that repeats it. */
  async function backUp(suffix = ''): Promise<{ name: string; again: HTMLElement }> {
    const now = new Date();
    const name = `retro-arcade-${dayOf(now)}${suffix}.backup.json`;
    const text = formatBackup(await readStored(), now);
    download(name, text);
    return { name, again: button('Download it again', () => download(name, text)) };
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
      if (before)
        tell('Restored', `What the backup replaced is now only in the download ${before.name}.`, before.again);
      else tell('Restored', 'The backup has been restored.');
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
      ({ name, again }) => tell('Backup', `Your saves are in the download ${name}.`, again),
      (error) => tell('No backup', `The saves cannot be read: ${messageOf(error)}`),
    ),
  );
  document.querySelector('#restore')?.addEventListener('click', () => chooseAndRestore().catch(notRestored));
}
