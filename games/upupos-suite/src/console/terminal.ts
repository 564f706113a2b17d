import { shortened } from '@retro/core';
import { joined } from '../system/layout.ts';
import { checkedLine, Interrupt, PAUSE_PROMPT, type Question, type Terminal } from '../system/terminal.ts';
import { inked, type Line, link, type Output, type Room } from '../system/text.ts';
import { History } from './history.ts';
import { Scrollback } from './scrollback.ts';

const MAX_ECHO = 4000;

export interface Prompt extends Question {
  readonly line: Line;
  readonly place: string;
  /** Any key answers it. */
  readonly anyKey?: boolean;
}

export interface Surroundings extends Pick<Terminal, 'send' | 'receive'> {
  printed(outputs: readonly Output[]): void;
  /** A program has begun to wait for an answer. */
  asked(prompt: Prompt): void;
}

/** A terminal that is drawn by a view and typed at through a screen. It outlives both. */
export class ConsoleTerminal implements Terminal {
  readonly scrollback = new Scrollback();
  readonly send: Terminal['send'];
  readonly receive: Terminal['receive'];
  hasUnsavedText?: () => boolean;
  room: Room = { columns: 80, rows: 23 };
  /** The latest prompt. It stays while a command works, so that the buttons do not flicker. */
  prompt: Prompt = { line: '', place: '' };
  private answer: { resolve(line: string): void; reject(error: Error): void } | undefined;
  private typedAhead: string[] = [];
  private readonly histories = new Map<string, History>();

  constructor(private readonly surroundings: Surroundings) {
    this.send = surroundings.send;
    this.receive = surroundings.receive;
  }

  get columns(): number {
    return this.room.columns;
  }

  get waiting(): boolean {
    return this.answer !== undefined;
  }

  get history(): History {
    const history = this.histories.get(this.prompt.place) ?? new History();
    this.histories.set(this.prompt.place, history);
    return history;
  }

  print(...outputs: readonly Output[]): void {
    for (const output of outputs) this.scrollback.add(output);
    this.surroundings.printed(outputs);
  }

  clear(): void {
    this.scrollback.newPage();
  }

  async ask(line: Line, question: Question = {}): Promise<string> {
    return checkedLine(await this.wait({ place: '', ...question, line }));
  }

  async pause(): Promise<void> {
    const line = [inked('lightGreen', PAUSE_PROMPT)];
    await this.wait({ line, place: this.prompt.place, choices: [link('continue', '')], anyKey: true });
  }

  /** Lines that come before a program asks, as pasted ones do, wait their turn. */
  enter(line: string): void {
    if (this.answer) this.takeAnswer(line)?.resolve(line);
    else this.typedAhead.push(line);
  }

  interrupt(typed: string): void {
    this.typedAhead = [];
    this.takeAnswer(typed, '^C')?.reject(new Interrupt());
  }

  private takeAnswer(typed: string, mark = ''): typeof this.answer {
    const { answer } = this;
    this.answer = undefined;
    if (answer) this.echo(typed, mark);
    return answer;
  }

  private echo(typed: string, mark = ''): void {
    if (!this.prompt.anyKey) this.history.add(mark ? '' : typed);
    this.scrollback.add(joined(this.prompt.line, [inked('white', shortened(typed, MAX_ECHO)), mark]));
  }

  private async wait(prompt: Prompt): Promise<string> {
    this.prompt = prompt;
    this.scrollback.claim(prompt.anyKey ? '' : prompt.place);
    const early = this.typedAhead.shift();
    if (early !== undefined) {
      this.echo(early);
      return early;
    }
    return new Promise((resolve, reject) => {
      this.answer = { resolve, reject };
      this.surroundings.asked(prompt);
    });
  }
}
