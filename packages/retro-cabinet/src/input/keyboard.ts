import type { Controls } from '@retro/input';
import { isComposing, type TextEntry } from '@retro/input/browser';
import type { Director } from '../director.ts';

interface KeyboardParts {
  readonly director: Director;
  readonly controls: Controls;
  readonly entry: TextEntry;
  readonly perform: (action: string, repeat: boolean) => void;
}

const SCROLLING_KEYS = /^(Space|Arrow|Page)/;
const EDITING_KEYS = /^(ArrowLeft|ArrowRight|Home|End|Backspace|Delete)$/;
const ACTIVATING_KEYS = /^(Enter|NumpadEnter|Space)$/;

function isCharacter({ key }: KeyboardEvent): boolean {
  return [...key].length === 1;
}

/** A browser or system shortcut. AltGr, which Windows reports as Control and Alt, types characters. */
function isShortcut(event: KeyboardEvent): boolean {
  return (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
}

/** Whether a button or slider of the page has the focus and wants this key. */
function isForPageControl({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement) || target.closest('.stage')) return false;
  return target.matches('input, select, textarea')
    ? code !== 'Escape'
    : target.matches('a, button') && ACTIVATING_KEYS.test(code);
}

/** Sends each key, in order, to the field, to the screen or to an action. */
export function listenToKeyboard({ director, controls, entry, perform }: KeyboardParts): void {
  /** Tells whether the field has dealt with the key. An empty field leaves Enter, Space and arrows to the targets. */
  function offerToField(event: KeyboardEvent): boolean {
    const { screen } = director;
    if (!screen || !director.picture?.field) return false;
    if (screen.fieldKey(event)) {
      event.preventDefault();
      return true;
    }
    const empty = entry.text === '';
    if (event.key === 'Enter' && !empty) {
      event.preventDefault();
      if (!event.repeat) screen.submit(entry.text);
      return true;
    }
    const pastes = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'v';
    const writes = isCharacter(event) && !isShortcut(event) && !(empty && event.key === ' ');
    const edits = event.key === 'Backspace' || (!empty && EDITING_KEYS.test(event.key));
    if (!pastes && !writes && !edits) return false;
    entry.element.hidden = false;
    entry.element.focus({ preventScroll: true });
    return true;
  }

  window.addEventListener('keydown', (event) => {
    const { screen } = director;
    if (!screen || director.paused || event.defaultPrevented || isComposing(event) || isForPageControl(event)) return;
    director.redraw();
    if (offerToField(event) || isShortcut(event)) {
      director.redraw();
      return;
    }
    if (isCharacter(event) && screen.typed(event.key)) {
      event.preventDefault();
      director.redraw();
      return;
    }
    controls.context = screen.context;
    const actions = controls.key(event.code, true, event.repeat);
    if (actions.length > 0 || SCROLLING_KEYS.test(event.code)) event.preventDefault();
    for (const action of actions) perform(action, event.repeat);
  });

  window.addEventListener('keyup', (event) => {
    controls.key(event.code, false);
    // macOS sends no keyup for keys that are let go while Command is down.
    if (event.key === 'Meta') controls.releaseAll();
  });
}
