import { button, type Cabinet, type MenuEntry } from '@retro/cabinet';
import { Panel } from '../controller/panel.ts';
import { SerialController } from '../controller/serial.ts';
import type { Action } from '../manifest.ts';
import { PREFERENCES } from '../saves.ts';

/** The real controller and the one on the screen. They outlive every screen, and both show the score. */
export class Controllers {
  readonly connectButton = button('', () => this.toggleSerial());
  private readonly serial = new SerialController({
    onButton: () => this.press(),
    onNews: (message) => {
      this.cabinet.notify(message);
      this.connectButton.textContent = this.serialLabel;
      this.show(this.score);
    },
  });
  private panel: Panel | undefined;
  private onButton: (() => void) | undefined;
  private score = 0;

  constructor(private readonly cabinet: Cabinet<Action>) {
    this.connectButton.textContent = this.serialLabel;
    if (cabinet.saves.record(PREFERENCES).read().controller) this.panel = new Panel(() => this.press());
  }

  get menuEntries(): MenuEntry[] {
    return [
      { label: `${this.panel ? 'Hide' : 'Show'} the on-screen controller`, run: () => this.togglePanel() },
      { label: this.serialLabel, run: () => this.toggleSerial() },
    ];
  }

  /** Gives the button to the screen that is entering, for as long as it is on. */
  serve(onButton: () => void): void {
    const { screen, page } = this.cabinet;
    this.onButton = () => this.cabinet.screen === screen && onButton();
    if (this.panel) page.dock.append(this.panel.element);
    page.measure();
  }

  show(score: number): void {
    this.score = score;
    this.serial.connection?.show(score);
    this.panel?.connection.show(score);
  }

  togglePanel(): void {
    this.panel?.element.remove();
    void this.panel?.connection.close();
    this.panel = this.panel ? undefined : new Panel(() => this.press());
    if (this.panel) this.cabinet.page.dock.append(this.panel.element);
    this.show(this.score);
    this.cabinet.saves.record(PREFERENCES).update((stored) => ({ ...stored, controller: this.panel !== undefined }));
  }

  private get serialLabel(): string {
    return this.serial.connection ? 'Disconnect controller' : 'Connect controller';
  }

  private toggleSerial(): void {
    if (this.serial.connection) this.serial.disconnect();
    else void this.serial.connect();
  }

  private press(): void {
    if (this.cabinet.dialogs.isOpen) return;
    this.onButton?.();
    this.cabinet.redraw();
  }
}
