import { clearScreenDown, createInterface, cursorTo, type Interface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  BOOT_MILLISECONDS,
  bootPicture,
  checkedLine,
  EndOfInput,
  Interrupt,
  type Line,
  linesOf,
  type Output,
  PAUSE_PROMPT,
  type Question,
  type Room,
  type Terminal,
} from '@retro/upupos-suite/system';
import { ansiText } from './ansi.ts';
import { receiveFile, sendFile } from './transfer.ts';

const { stdin, stdout } = process;

const BOOT_FRAME_MILLISECONDS = 40;

/** A terminal with a person at it. Node's readline does the line editing and the history. */
export class RealTerminal implements Terminal {
  readonly send = sendFile;
  readonly receive = receiveFile;
  private readonly coloured = stdout.hasColors();
  private readonly editor: Interface;
  /** Lines and keys that no program has asked for yet. */
  private readonly events: (string | Interrupt)[] = [];
  private wake: (() => void) | undefined;
  private question: Question | undefined;
  private closed = false;

  private constructor() {
    this.editor = createInterface({
      input: stdin,
      output: stdout,
      prompt: '',
      historySize: 500,
      completer: (typed: string, done: (error: null, result: [string[], string]) => void) => {
        void Promise.resolve(this.question?.complete?.(typed)).then((lines = []) => done(null, [[...lines], typed]));
      },
    });
    this.editor.on('line', (line) => this.happen(line));
    this.editor.on('SIGINT', () => {
      this.editor.write(null, { name: 'end' });
      this.forgetTyping();
      stdout.write('^C\n');
      this.happen(new Interrupt());
    });
    this.editor.on('close', () => {
      this.closed = true;
      this.wake?.();
    });
  }

  /** Any key skips the animation, and is kept as the start of a command. */
  static async boot(): Promise<RealTerminal> {
    const terminal = new RealTerminal();
    let skipped = false;
    stdin.once('keypress', () => {
      skipped = true;
    });
    terminal.clear();
    for (let time = 0; time < BOOT_MILLISECONDS && !skipped; time += BOOT_FRAME_MILLISECONDS) {
      const lines = bootPicture(time / BOOT_MILLISECONDS, { ...terminal.room, rows: terminal.room.rows - 1 });
      cursorTo(stdout, 0, 0);
      stdout.write(lines.map((line) => ansiText(line, terminal.coloured)).join('\n'));
      await sleep(BOOT_FRAME_MILLISECONDS);
    }
    cursorTo(stdout, 0, 0);
    clearScreenDown(stdout);
    return terminal;
  }

  get columns(): number {
    return this.room.columns;
  }

  private get room(): Room {
    return { columns: Math.max(40, Math.min(80, stdout.columns || 80)), rows: stdout.rows || 25 };
  }

  print(...outputs: readonly Output[]): void {
    const lines = outputs.flatMap((output) => linesOf(output, this.room));
    stdout.write(lines.map((line) => `${ansiText(line, this.coloured)}\n`).join(''));
  }

  clear(): void {
    stdout.write('\x1b[H\x1b[2J');
  }

  async ask(prompt: Line, question?: Question): Promise<string> {
    this.question = question;
    if (!this.closed && this.events.length === 0) {
      this.editor.setPrompt(ansiText(prompt, this.coloured));
      this.editor.prompt(true);
    }
    return checkedLine(await this.nextLine());
  }

  async pause(): Promise<void> {
    this.print(PAUSE_PROMPT);
    // Readline hears the key first, so Enter and Ctrl+C have become events by now.
    const anyKey = (): void => {
      if (this.events.length > 0 || this.closed) return;
      this.forgetTyping();
      this.happen('');
    };
    stdin.once('keypress', anyKey);
    await this.nextLine().finally(() => stdin.off('keypress', anyKey));
  }

  async close(): Promise<void> {
    if (this.closed) stdout.write('\n');
    this.editor.close();
  }

  private forgetTyping(): void {
    this.editor.write(null, { ctrl: true, name: 'u' });
  }

  private happen(event: string | Interrupt): void {
    this.editor.setPrompt('');
    this.events.push(event);
    this.wake?.();
  }

  private async nextLine(): Promise<string> {
    while (this.events.length === 0 && !this.closed) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    const event = this.events.shift() ?? new EndOfInput();
    if (typeof event !== 'string') throw event;
    return event;
  }
}
