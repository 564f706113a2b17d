import { type Action, type Control, conflictOf, padLabel, rebind, scancodeOf } from '@retro/input';
import type { Cabinet } from '../cabinet.ts';
import { button, element } from '../page/dom.ts';
import { controlsTable } from './help.ts';

const RESERVED_KEYS = /^(F5|F11|F12|(Meta|Control|Alt)(Left|Right))$/;

/** Waits for a key or a gamepad control, and binds it unless another action has it. */
function capture(cabinet: Cabinet, id: string, action: Action, device: 'key' | 'pad', onBound: () => void): void {
  const problem = element('p', { class: 'problem', role: 'alert' });
  const offer = (control: Control, name: string): void => {
    const other = conflictOf(cabinet.controls.actions, id, control);
    if (other) {
      problem.textContent = `${name} is already used for "${other.label}". Press another.`;
      return;
    }
    cabinet.changeRebindings((rebindings) => rebind(rebindings, id, control));
    dialog.close();
    onBound();
  };
  const wanted = device === 'key' ? 'a key' : 'a gamepad button or direction';
  const dialog = cabinet.dialogs.open(action.label, [element('p', {}, `Press ${wanted}. Esc cancels.`), problem], {
    onClose: () => {
      cabinet.devices.capturePad = undefined;
    },
  });
  if (device === 'pad') {
    cabinet.devices.capturePad = (pad) => offer({ pad }, padLabel(pad));
    return;
  }
  const onKey = (event: KeyboardEvent): void => {
    if (event.code === 'Escape' || event.ctrlKey || event.metaKey || RESERVED_KEYS.test(event.code)) return;
    event.preventDefault();
    if (event.repeat) return;
    const name = cabinet.keyLabel(event.code);
    const isTyped = [event.key, name].some((text) => text.length === 1 && cabinet.manifest.typedCharacters?.test(text));
    if (event.code === 'Tab' || scancodeOf(event.code) === undefined)
      problem.textContent = 'That key cannot be used. Press another.';
    else if (isTyped) problem.textContent = `${name} is needed for typing. Press another.`;
    else offer({ key: event.code }, name);
  };
  dialog.element.addEventListener('keydown', onKey, { capture: true });
}

export function openRebinding(cabinet: Cabinet): void {
  const relabellers: (() => void)[] = [];
  const relabel = (): void => {
    for (const run of relabellers) run();
  };
  const table = controlsTable(cabinet, (id, action) =>
    (['key', 'pad'] as const).map((device) => {
      const control = button('', () => capture(cabinet, id, action, device, relabel));
      relabellers.push(() => {
        const { keys, pad } = cabinet.controls.actions[id] ?? action;
        const labels = device === 'key' ? keys.slice(0, 2).map((code) => cabinet.keyLabel(code)) : pad.map(padLabel);
        control.textContent = labels.join(', ') || 'none';
        control.ariaLabel = `${action.label}, ${device === 'key' ? 'keyboard' : 'gamepad'}: ${control.textContent}`;
      });
      return [control];
    }),
  );
  relabel();
  const reset = button(cabinet.word('Restore the defaults'), () => {
    cabinet.changeRebindings(() => ({}));
    relabel();
  });
  cabinet.dialogs.open(cabinet.word('Keys and gamepad'), [table, element('div', { class: 'choices' }, reset)]);
}
