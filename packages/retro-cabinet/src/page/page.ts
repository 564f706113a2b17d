import type { Fit, Space } from '@retro/display/presenter';
import type { TouchPad } from '@retro/input/browser';
import type { Layout } from '../contract.ts';
import './theme.css';
import './page.css';
import { button, element } from './dom.ts';
import { Notices } from './notices.ts';

/** Moving to a screen of another density need not resize anything. */
function onNewPixelRatio(listener: () => void): void {
  const changed = (): void => {
    listener();
    onNewPixelRatio(listener);
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, { once: true });
}

/** The document around the picture. */
export class Page {
  readonly notices = new Notices();
  /** Holds the canvas and the targets over it, at exactly the picture's size. */
  readonly stage: HTMLElement;
  /** All the room that the picture may take. */
  readonly space: HTMLElement;
  /** Beside the menu button, for a screen's own buttons. */
  readonly tools: HTMLElement = element('div', { class: 'tools' });
  /** Below the picture, for a screen's own elements. */
  readonly dock: HTMLElement = element('div', { class: 'dock' });
  /** The site's build names the hub in each game's page. A standalone game has none. */
  readonly hubAddress: string | undefined = document.querySelector<HTMLMetaElement>('meta[name="retro-hub"]')?.content;
  size: Space = { width: 640, height: 480, pixelRatio: 1 };
  layout: Layout = { kind: 'desktop', aspect: 4 / 3 };
  reducedMotion: boolean;
  private fitted: Fit | undefined;

  constructor(title: string, touchPad: TouchPad, openMenu: () => void, onResize: () => void) {
    this.stage = element('div', { class: 'stage', role: 'application', 'aria-label': title, tabindex: '-1' });
    this.space = element('div', { class: 'space' }, this.stage);
    const hub =
      this.hubAddress !== undefined &&
      element(
        'a',
        { href: this.hubAddress, class: 'button hub-link', 'aria-label': 'Arcade' },
        element('span', {}, 'Arcade'),
      );
    const menu = button('', openMenu, { class: 'menu-button', 'aria-label': 'Menu' });
    menu.append(element('span', {}, 'Menu'), element('kbd', { 'data-key': 'Esc' }));
    document.body.replaceChildren(
      element('header', { class: 'bar' }, hub, element('h1', {}, title), this.tools, menu),
      element('main', {}, this.space, touchPad.sides.left, touchPad.sides.right, this.dock, this.notices.live),
      this.notices.shown,
    );
    const resized = (): void => {
      this.measure();
      onResize();
    };
    new ResizeObserver(resized).observe(this.space);
    window.addEventListener('resize', resized);
    onNewPixelRatio(resized);
    // Views ask every frame, and each reading of `matches` evaluates the query anew.
    const motion = matchMedia('(prefers-reduced-motion: reduce)');
    this.reducedMotion = motion.matches;
    motion.addEventListener('change', ({ matches }) => {
      this.reducedMotion = matches;
    });
    this.showTouchControls(matchMedia('(pointer: coarse)').matches);
  }

  showTouchControls(shown: boolean): void {
    document.body.classList.toggle('touch', shown);
  }

  measure(): void {
    const kind = innerWidth < 0.9 * innerHeight ? 'portrait' : innerHeight < 500 ? 'landscape' : 'desktop';
    document.body.dataset.layout = kind;
    const { clientWidth, clientHeight } = this.space;
    this.size = { width: Math.max(1, clientWidth), height: Math.max(1, clientHeight), pixelRatio: devicePixelRatio };
    this.layout = { kind, aspect: this.size.width / this.size.height };
  }

  /** Centres the stage on whole device pixels, or the browser would blur it. */
  fitStage(fit: Fit, lines: number): void {
    if (fit === this.fitted) return;
    this.fitted = fit;
    const { shown } = fit;
    const snapped = (pixels: number): number => Math.round(pixels * devicePixelRatio) / devicePixelRatio;
    const [left, top] = [snapped((this.size.width - shown.width) / 2), snapped((this.size.height - shown.height) / 2)];
    this.stage.style.cssText = `left:${left}px;top:${top}px;width:${shown.width}px;height:${shown.height}px;--line:${Math.max(3, snapped(shown.height / lines))}px`;
  }
}
