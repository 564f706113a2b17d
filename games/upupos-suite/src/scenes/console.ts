import { type Cabinet, type MenuEntry, type Picture, Screen } from '@retro/cabinet';
import { dayOf } from '@retro/core';
import { CELL_HEIGHT, charactersOf } from '@retro/display';
import type { StandardAction } from '@retro/input';
import { completionLabel, sharedStart } from '../console/completion.ts';
import type { ConsoleTerminal, Prompt } from '../console/terminal.ts';
import type { Action } from '../games/actions.ts';
import type { Span } from '../system/text.ts';
import { type ConsolePicture, drawConsole, PROMPT_TARGET } from '../view/console.ts';
import { ENTER } from './sounds.ts';

const MAX_SUGGESTIONS = 40;
const EDITING_BUTTONS: readonly Span[] = [
  { text: '↵', key: 'Enter' },
  { text: '✕', draft: '' },
];

/** The keyboard, the pointer and the gamepad at the terminal. */
export class ConsoleScreen extends Screen<Action> {
  override readonly isTitle = true;
  /** In pixels, so that slow drags add up. */
  private scrolled = 0;
  private picture: ConsolePicture | undefined;
  private completed: { prompt: Prompt; typed: string; lines: Promise<readonly string[]> } | undefined;
  private suggestions: readonly Span[] = [];
  private readonly listening = new AbortController();

  constructor(
    cabinet: Cabinet<Action>,
    private readonly terminal: ConsoleTerminal,
  ) {
    super(cabinet);
  }

  override enter(): void {
    const { element } = this.cabinet.entry;
    const { signal } = this.listening;
    element.addEventListener('paste', (event) => this.paste(event), { signal });
    element.addEventListener('input', () => this.backToPrompt(), { signal });
  }

  override leave(): void {
    this.listening.abort();
  }

  draw(): Picture {
    const { terminal, cabinet, focus } = this;
    const { scrollback, prompt, waiting } = terminal;
    void this.completions();
    const scrolled = Math.round(this.scrolled / CELL_HEIGHT);
    const { suggestions } = this;
    const date = dayOf(new Date());
    const picture = drawConsole(
      { scrollback, prompt, waiting, typing: cabinet.entry, suggestions, scrolled, focus, date },
      cabinet.layout,
    );
    if (picture.scrolled < scrolled) this.scrolled = picture.scrolled * CELL_HEIGHT;
    terminal.room = picture.room;
    this.picture = picture;
    return picture;
  }

  override scroll(_x: number, y: number): void {
    this.scrolled = Math.max(0, this.scrolled - y);
  }

  override fieldKey(event: KeyboardEvent): boolean {
    const { key, ctrlKey, shiftKey, altKey, metaKey } = event;
    const { entry } = this.cabinet;
    if (altKey || metaKey || key === 'Escape') return false;
    if (ctrlKey) return this.controlKey(key.toLowerCase());
    const page = (this.terminal.room.rows - 2) * CELL_HEIGHT;
    if (key === 'PageUp' || key === 'PageDown') this.scroll(0, key === 'PageUp' ? -page : page);
    else if (shiftKey && /^Arrow(Up|Down)$/.test(key)) this.scroll(0, key === 'ArrowUp' ? -CELL_HEIGHT : CELL_HEIGHT);
    else if (this.terminal.prompt.anyKey && !/^(Shift|Tab|F\d+)$/.test(key)) this.submit('');
    // Someone who has tabbed to a link works the links with these keys.
    else if (event.target !== entry.element && this.focus !== PROMPT_TARGET) return false;
    else if (key === 'Enter') this.submit(entry.text);
    else if (key === 'ArrowUp' || key === 'ArrowDown')
      this.setText(this.terminal.history.recall(entry.text, key === 'ArrowUp' ? 1 : -1));
    else if (key === 'Tab' && !shiftKey && entry.text !== '') void this.complete();
    else if (key === ' ' && entry.text === '') this.setText(' ');
    else return false;
    return true;
  }

  override submit(text: string): void {
    this.setText('');
    this.cabinet.sound.play(ENTER);
    this.terminal.enter(text);
  }

  /** A gamepad's shoulder buttons scroll. */
  override act(action: Action | StandardAction): boolean {
    const { pad } = this.cabinet.controls.actions[action];
    const direction = Number(pad.includes('button5')) - Number(pad.includes('button4'));
    this.scroll(0, direction * (this.terminal.room.rows >> 1) * CELL_HEIGHT);
    return direction !== 0;
  }

  /** A gamepad's B empties the line, or else leaves the program. */
  override back(): void {
    if (this.cabinet.entry.text !== '') this.setText('');
    else this.interrupt();
  }

  override activate(id: string): void {
    const { entry } = this.cabinet;
    const { reply, draft, key = 'Enter' } = this.picture?.links.get(id) ?? {};
    if (reply !== undefined) this.submit(reply);
    else if (draft !== undefined) {
      this.setText(draft);
      void this.raiseKeyboardIfNeeded();
    } else if (key === 'Enter') this.submit(entry.text);
    else entry.set(key === 'Backspace' ? charactersOf(entry.text).slice(0, -1).join('') : entry.text + key);
    // A gamepad may want the same one again, as when paging through months.
    if (this.cabinet.devices.current === 'gamepad') this.focus = id;
    else this.backToPrompt();
  }

  override menuEntries(): readonly MenuEntry[] {
    return [{ label: 'Stop the program (Ctrl+C)', run: () => this.interrupt() }];
  }

  private backToPrompt(): void {
    this.scrolled = 0;
    this.focus = PROMPT_TARGET;
  }

  private setText(text: string, caret?: number): void {
    this.cabinet.entry.set(text, caret);
    this.backToPrompt();
    this.cabinet.redraw();
  }

  private interrupt(): void {
    this.terminal.interrupt(this.cabinet.entry.text);
    this.setText('');
  }

  private controlKey(key: string): boolean {
    const { text, caret, selection } = this.cabinet.entry;
    if (key === 'c' && selection.start === selection.end) this.interrupt();
    else if (key === 'u' && text !== '') this.setText(text.slice(caret), 0);
    else return false;
    return true;
  }

  /** An input element would join the lines of a paste. Each whole line is entered instead. */
  private paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if (!/[\r\n]/.test(pasted)) return;
    event.preventDefault();
    const { text, selection } = this.cabinet.entry;
    const lines = (text.slice(0, selection.start) + pasted).split(/\r\n?|\n/);
    const unfinished = lines.pop() ?? '';
    for (const line of lines) this.terminal.enter(line);
    this.setText(unfinished + text.slice(selection.end), unfinished.length);
  }

  /** Asks once for each state of the line, and offers the answers as buttons. */
  private completions(): Promise<readonly string[]> {
    const { prompt } = this.terminal;
    const typed = this.cabinet.entry.text;
    if (this.completed?.prompt === prompt && this.completed.typed === typed) return this.completed.lines;
    const completes = typed !== '' && prompt.complete !== undefined;
    const lines = (completes && prompt.complete?.(typed)) || Promise.resolve([]);
    this.completed = { prompt, typed, lines };
    if (!completes) this.suggestions = [];
    else {
      void lines.then((found) => {
        if (this.completed?.lines !== lines) return;
        const offered = found.slice(0, MAX_SUGGESTIONS).filter((line) => line !== typed);
        this.suggestions = [
          ...EDITING_BUTTONS,
          ...offered.map((line) => ({ text: completionLabel(line, typed), draft: line })),
        ];
        this.cabinet.redraw();
      });
    }
    return lines;
  }

  private async complete(): Promise<void> {
    const typed = this.cabinet.entry.text;
    const lines = await this.completions();
    if (this.cabinet.entry.text !== typed) return;
    const start = sharedStart(lines);
    if (start.length > typed.length) this.setText(start);
    else if (lines.length > 1) {
      this.terminal.print(
        lines
          .slice(0, MAX_SUGGESTIONS)
          .flatMap((line) => [{ text: completionLabel(line, typed), ink: 'lightCyan', draft: line } as const, '  ']),
      );
      this.terminal.scrollback.claim(this.terminal.prompt.place);
    }
  }

  /** A phone's keyboard comes up only for a line that no button can go on with. */
  private async raiseKeyboardIfNeeded(): Promise<void> {
    const { entry, devices } = this.cabinet;
    const needsWords = entry.text.endsWith(' ') && (await this.completions()).every((line) => line === entry.text);
    if (devices.current !== 'touch' || needsWords) entry.element.focus({ preventScroll: true });
  }
}
