import { isDirection, type PadControl } from '@retro/input';
import { operateControls } from '@retro/input/browser';
import { button, element } from '../page/dom.ts';

export interface Dialog {
  readonly element: HTMLDialogElement;
  close(): void;
}

export interface DialogOptions {
  /** False for a dialog that only its own buttons can end. */
  readonly dismissible?: boolean;
  readonly onClose?: () => void;
}

/** A stack of modal dialogs that work with Tab, the arrow keys, a pointer and a gamepad. */
export class Dialogs {
  private readonly stack: (Dialog & { readonly dismissible: boolean })[] = [];
  private count = 0;

  /** `onToggle` hears when the first opens and when the last closes. */
  constructor(private readonly onToggle: (open: boolean) => void = () => {}) {}

  get isOpen(): boolean {
    return this.stack.length > 0;
  }

  open(title: string, content: readonly Node[], { dismissible = true, onClose }: DialogOptions = {}): Dialog {
    const id = `dialog-${this.count++}`;
    const opener = document.activeElement;
    const close = (): void => {
      if (!this.stack.includes(entry)) return;
      this.stack.splice(this.stack.indexOf(entry), 1);
      node.close();
      node.remove();
      // The browser could not give the focus back, since the dialog below was hidden until now.
      if (this.isOpen && opener instanceof HTMLElement) opener.focus();
      onClose?.();
      if (!this.isOpen) this.onToggle(false);
    };
    const closer = dismissible && button('✕', close, { 'aria-label': 'Close' });
    const body = element('div', {}, ...content);
    const node = element(
      'dialog',
      { 'aria-labelledby': id },
      element('header', {}, element('h2', { id }, title), closer),
      body,
    );
    const entry = { element: node, close, dismissible };
    node.addEventListener('close', () => (dismissible ? close() : node.isConnected && node.showModal()));
    node.addEventListener('keydown', (event) => this.key(event));
    this.stack.push(entry);
    document.body.append(node);
    node.showModal();
    body.querySelector<HTMLElement>('button, input')?.focus();
    if (this.stack.length === 1) this.onToggle(true);
    return entry;
  }

  closeAll(): void {
    for (const dialog of this.stack.toReversed()) dialog.close();
  }

  /** Works the top dialog with a gamepad: B and Start close it. */
  operate(control: PadControl): void {
    const top = this.stack.at(-1);
    if (!top) return;
    if (control !== 'button1' && control !== 'button9') operateControls(top.element, control);
    else if (top.dismissible) top.close();
  }

  private key(event: KeyboardEvent): void {
    const direction = event.key.replace('Arrow', '').toLowerCase();
    const editing =
      event.target instanceof HTMLInputElement && event.target.type === 'text' && /left|right/.test(direction);
    const control = event.key === 'Escape' ? 'button1' : isDirection(direction) && !editing ? direction : undefined;
    if (!control || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!event.repeat || isDirection(control)) this.operate(control);
  }
}
