import { element } from './dom.ts';

/** What was said this recently stays in the live region, so that a screen reader misses none of a burst. */
const BURST_MILLISECONDS = 1000;
const NOTICE_MILLISECONDS = 7000;

/** What the game says: to screen readers, and in notices over the screen. */
export class Notices {
  readonly live: HTMLElement = element('div', { id: 'live', class: 'unseen', role: 'log', 'aria-live': 'polite' });
  readonly shown: HTMLElement = element('div', { class: 'notices', 'aria-hidden': 'true' });
  private lines: { node: HTMLElement; saidAt: number }[] = [];
  private readonly warnings = new Set<string>();

  say(text: string): void {
    const now = performance.now();
    const line = { node: element('p', {}, `${text}\n`), saidAt: now };
    for (const { node, saidAt } of this.lines) if (now - saidAt > BURST_MILLISECONDS) node.remove();
    this.lines = [...this.lines.filter(({ node }) => node.isConnected), line];
    this.live.append(line.node);
  }

  notify(text: string): void {
    this.say(text);
    const notice = element('p', {}, text);
    this.shown.replaceChildren(...[...this.shown.children].slice(-1), notice);
    setTimeout(() => notice.remove(), NOTICE_MILLISECONDS);
  }

  /** Like `notify`, but once a visit. */
  warn(text: string): void {
    if (this.warnings.has(text)) return;
    this.warnings.add(text);
    this.notify(text);
  }
}
