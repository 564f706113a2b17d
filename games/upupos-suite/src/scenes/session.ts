import { type Cabinet, freshSeed, type Screen } from '@retro/cabinet';
import { dayOf } from '@retro/core';
import { spokenText } from '../console/speech.ts';
import { ConsoleTerminal } from '../console/terminal.ts';
import type { Action } from '../games/actions.ts';
import { GAME_SCREENS } from '../games/screens.ts';
import { DISK } from '../saves.ts';
import { runSystem, SHELL } from '../shell/shell.ts';
import { attempt } from '../system/commands.ts';
import { loaded } from '../system/loading.ts';
import type { Host, System } from '../system/system.ts';
import { spansOf } from '../system/text.ts';
import { BootScreen } from './boot.ts';
import { ConsoleScreen } from './console.ts';
import { processesButton } from './processes.ts';
import { BELL } from './sounds.ts';
import { receiveFile, sendFile } from './transfer.ts';

/** The system in a browser. It runs on while a game has the screen, so the shell comes back as it was left. */
export class Session {
  private readonly terminal: ConsoleTerminal;
  private readonly host: Host;
  private running = false;
  private leaveGame: (() => void) | undefined;
  /** While a link is being opened, this takes the first screen. */
  private showFirst: ((screen: Screen<Action>) => void) | undefined;
  /** What was printed before that, which is not read out if a game covers it. */
  private unsaid: string[] = [];

  constructor(private readonly cabinet: Cabinet<Action>) {
    const record = cabinet.saves.file(DISK);
    this.terminal = new ConsoleTerminal({
      send: sendFile,
      receive: receiveFile,
      printed: (outputs) => {
        const alerts = outputs.some(
          (output) => typeof output === 'object' && spansOf(output).some(({ alert }) => alert),
        );
        if (alerts) cabinet.sound.play(BELL);
        if (this.showFirst) this.unsaid.push(spokenText(outputs));
        else cabinet.say(spokenText(outputs));
        cabinet.redraw();
      },
      asked: ({ place }) => {
        if (this.showFirst) {
          this.show(this.console());
          for (const text of this.unsaid) cabinet.say(text);
        }
        if (place === SHELL.place) cabinet.forgetLink();
        cabinet.redraw();
      },
    });
    window.addEventListener('beforeunload', (event) => this.terminal.hasUnsavedText?.() && event.preventDefault());
    this.host = {
      terminal: this.terminal,
      disk: {
        get lasting() {
          return record.lasting;
        },
        read: () => record.read(),
        update: (change) => record.update(change),
      },
      clock: { now: () => performance.now(), today: () => dayOf(new Date()) },
      freshSeed,
      playGame: (id, system) => this.playGame(id, system),
    };
  }

  /** The boot, or the shell once that is over. A game that was on has ended. */
  titleScreen(): Screen<Action> {
    this.leaveGame?.();
    if (this.running) return this.console();
    return new BootScreen(this.cabinet, (typed) => {
      this.show(this.console());
      this.cabinet.entry.set(typed);
      void this.run();
    });
  }

  /** Starts with no boot, and resolves to the first screen of the program that the lines open. */
  open(lines: readonly string[]): Promise<Screen<Action>> {
    return new Promise((resolve) => {
      this.showFirst = resolve;
      this.unsaid = [];
      void this.run(lines);
    });
  }

  private console(): Screen<Action> {
    return new ConsoleScreen(this.cabinet, this.terminal);
  }

  private show(screen: Screen<Action>): void {
    if (this.showFirst) this.showFirst(screen);
    else this.cabinet.go(screen);
    this.showFirst = undefined;
  }

  private async run(firstLines?: readonly string[]): Promise<void> {
    const { terminal } = this;
    this.running = true;
    await runSystem(this.host, firstLines);
    terminal.clear();
    terminal.print('UpUpOS has shut down. It is now safe to close this page, or to boot again.');
    await attempt(terminal, () => terminal.pause());
    this.running = false;
    this.cabinet.goToTitle();
  }

  private async playGame(id: string, { scheduler }: System): Promise<void> {
    const { cabinet } = this;
    const open = await loaded(id, (GAME_SCREENS[id] as (typeof GAME_SCREENS)[string])());
    // A reload reopens the game. A link that opened it keeps its own parameters.
    if (!this.showFirst) cabinet.forgetLink(`open=${id}`);
    const screen = await open(cabinet, () => cabinet.goToTitle());
    const peek = processesButton(cabinet, scheduler);
    cabinet.page.tools.after(peek);
    await new Promise<void>((resolve) => {
      this.leaveGame = resolve;
      this.show(screen);
    });
    peek.remove();
  }
}
