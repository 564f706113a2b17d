import { Screen } from '@retro/cabinet';
import type { Action } from '../../actions.ts';
import type { Prompt } from '../view/console.ts';

/** The keys of a board. Its field is there only while a move is being typed, so that letters can be shortcuts otherwise. */
export abstract class KeyboardScreen extends Screen<Action> {
  /** The characters that begin a typed move. They are no shortcuts, then. */
  protected readonly startsTyping: RegExp = /\d/;
  protected readonly listeners = new AbortController();
  private opened = false;

  override leave(): void {
    this.listeners.abort();
  }

  override typed(character: string): boolean {
    if (!this.startsTyping.test(character.normalize('NFKC')) && !/q/i.test(character)) return false;
    this.cabinet.entry.set(character);
    return true;
  }

  override fieldKey({ key }: KeyboardEvent): boolean {
    if (key === 'Escape' && this.cabinet.entry.text !== '') {
      this.closeField();
      return true;
    }
    if (/^(Arrow|Escape|Backspace)/.test(key)) this.opened = false;
    return false;
  }

  /** Hears what the cabinet passes over, while the board has the keyboard. */
  protected listen<Type extends 'keydown' | 'paste'>(
    type: Type,
    hear: (event: DocumentEventMap[Type]) => unknown,
  ): void {
    const listener = (event: DocumentEventMap[Type]): void => {
      const { dialogs, screen } = this.cabinet;
      if (event.target instanceof HTMLInputElement || dialogs.isOpen || !Object.is(screen, this)) return;
      hear(event);
      this.cabinet.redraw();
    };
    document.addEventListener(type, listener, { signal: this.listeners.signal });
  }

  /** What to press for an action, for the corner of its button. */
  protected cornerLabel(action: Action): string | undefined {
    const label = this.cabinet.controlLabel(action);
    return this.cabinet.devices.current === 'touch' || label.length > 2 ? undefined : label;
  }

  /** Must run within the tap, or a phone keeps its keyboard down. */
  protected openField(): void {
    const { element } = this.cabinet.entry;
    this.opened = true;
    element.hidden = false;
    element.focus({ preventScroll: true });
  }

  protected closeField(): void {
    this.opened = false;
    this.cabinet.entry.set('');
  }

  protected prompt(example: string): Prompt {
    const { text, caret } = this.cabinet.entry;
    return { example, typed: this.opened || text !== '' ? { text, caret } : undefined };
  }
}
