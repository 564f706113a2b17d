/** A real input element, so that paste, IMEs and phone keyboards work. A game draws its text and caret. */
export class TextEntry {
  readonly element: HTMLInputElement = document.createElement('input');

  /** `onChange` hears of the player's edits and caret moves, not of those made through `set`. */
  constructor(onChange: () => void) {
    const { element } = this;
    element.type = 'text';
    element.autocomplete = 'off';
    element.spellcheck = false;
    element.enterKeyHint = 'enter';
    element.setAttribute('autocapitalize', 'off');
    element.setAttribute('autocorrect', 'off');
    element.addEventListener('input', onChange);
    element.addEventListener('selectionchange', onChange);
    element.addEventListener('keyup', onChange);
  }

  get text(): string {
    return this.element.value;
  }

  /** An index into `text`. */
  get caret(): number {
    const { selectionStart, selectionEnd, selectionDirection } = this.element;
    return (selectionDirection === 'backward' ? selectionStart : selectionEnd) ?? 0;
  }

  get selection(): { start: number; end: number } {
    return { start: this.element.selectionStart ?? 0, end: this.element.selectionEnd ?? 0 };
  }

  set(text: string, caret = text.length): void {
    this.element.value = text;
    this.element.setSelectionRange(caret, caret);
  }
}

/** Whether a key press is part of an IME's composition. Safari ends the composition first, but keeps code 229. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}
