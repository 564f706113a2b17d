import { Screen } from '@retro/cabinet';
import type { Action } from '../../actions.ts';
import type { Prompt } from '../view/console.ts';

/** A screen whose field is there only while a move is being typed, so that letters can be shortcuts otherwise. */
export abstract class TypingScreen extends Screen<Action> {
  /** The characters that begin a typed move. They are no shortcuts, then. */
  protected readonly startsTyping: RegExp = /\d/;
  private opened = false;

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
