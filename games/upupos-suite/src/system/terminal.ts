import { InputError } from '@retro/core';
import type { Line, Output, Span } from './text.ts';

export const MAX_LINE_LENGTH = 100_000;

export interface Question {
  /** Who asks. Each place has its own history, and only the links that it printed can be clicked. */
  readonly place?: string;
  /** The whole lines that what has been typed so far could become. */
  complete?(typed: string): Promise<readonly string[]>;
  /** Offered as buttons, where the terminal has buttons. */
  readonly choices?: readonly Span[];
  /** Makes them a keypad on an upright phone. */
  readonly choicesInARow?: number;
}

export interface TextFile {
  readonly name: string;
  readonly content: string;
}

export interface Terminal {
  /** 80, or as few as 40 on a phone. Longer lines wrap. */
  readonly columns: number;
  /** Set by a program that holds text which is not saved yet, so that a browser can ask before it leaves the page. */
  hasUnsavedText?: () => boolean;
  print(...outputs: readonly Output[]): void;
  clear(): void;
  /** The next line, as typed. Rejects with `Interrupt` or `EndOfInput`, which a program lets pass. */
  ask(prompt: Line, question?: Question): Promise<string>;
  /** Waits for any key. */
  pause(): Promise<void>;
  /** Hands a file to the user's own computer. */
  send(file: TextFile): Promise<void>;
  /** Takes a file from the user's own computer, unless they cancel. A browser asks for it instead of taking a path. */
  receive(path: string): Promise<TextFile | undefined>;
}

/** Ctrl+C: the program ends, and the shell goes on. */
export class Interrupt extends Error {}

/** Nothing more will be typed: the system shuts down. */
export class EndOfInput extends Error {}

export const PAUSE_PROMPT = 'Press any key to continue.';

export function checkedLine(line: string): string {
  if (line.length <= MAX_LINE_LENGTH) return line;
  throw new InputError(`A line can have at most ${MAX_LINE_LENGTH.toLocaleString('en')} characters.`);
}
