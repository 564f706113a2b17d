import type { TextEntry, TouchPad } from '@retro/input/browser';
import type { Director } from './director.ts';
import type { Page } from './page/page.ts';
import type { Screen } from './screen.ts';

/** What a screen has put on the page. */
interface Belongings {
  readonly text: string;
  readonly tools: readonly Node[];
  readonly dock: readonly Node[];
}

interface Waiting extends Belongings {
  readonly screen: Screen;
}

const NOTHING: Belongings = { text: '', tools: [], dock: [] };

/** Changes screens, and with them the typed text, the touch pad and the page's other elements. */
export class Switcher {
  private waiting: Waiting | undefined;

  constructor(
    private readonly director: Director,
    private readonly page: Page,
    private readonly entry: TextEntry,
    private readonly touchPad: TouchPad,
    /** Hears when `isOnDetour` changes. */
    private readonly onDetourToggle: () => void,
  ) {}

  get isOnDetour(): boolean {
    return this.waiting !== undefined;
  }

  go(next: Screen): void {
    if (this.director.busy) {
      queueMicrotask(() => this.go(next));
      return;
    }
    this.director.dismiss(this.waiting?.screen);
    this.director.dismiss(this.director.screen);
    this.show(next, NOTHING);
    this.setWaiting(undefined);
  }

  /** Shows a screen while the current one waits, paused. A second detour replaces the first. */
  detour(next: Screen): void {
    const { director, page, entry } = this;
    const { screen } = director;
    if (this.waiting || !screen) director.dismiss(screen);
    else {
      this.setWaiting({ screen, text: entry.text, tools: [...page.tools.childNodes], dock: [...page.dock.childNodes] });
      director.suspend(screen);
    }
    this.show(next, NOTHING);
  }

  /** Tells whether a screen was waiting. */
  endDetour(): boolean {
    const { waiting } = this;
    if (!waiting) return false;
    this.director.dismiss(this.director.screen);
    this.show(waiting.screen, waiting);
    this.setWaiting(undefined);
    return true;
  }

  private setWaiting(waiting: Waiting | undefined): void {
    if (waiting === this.waiting) return;
    this.waiting = waiting;
    this.onDetourToggle();
  }

  private show(screen: Screen, { text, tools, dock }: Belongings): void {
    this.entry.set(text);
    this.page.tools.replaceChildren(...tools);
    this.page.dock.replaceChildren(...dock);
    this.touchPad.show(screen.touchPad);
    document.body.dataset.context = screen.context;
    this.director.show(screen);
    this.page.measure();
  }
}
