import type { Line } from './text.ts';

export interface Question {
  /** The whole lines that what has been typed so far could become. */
  complete?(typed: string): readonly string[] | Promise<readonly string[]>;
  /** Offered as buttons beside the prompt, where the terminal has buttons. */
  readonly choices?: readonly string[];
}

export interface Terminal {
  /** 80, or as few as 40 on a phone. Longer lines wrap. */
  readonly columns: number;
  print(...lines: readonly Line[]): void;
  clear(): void;
  /** The next line, as typed. Rejects with `Interrupt` or `EndOfInput`, which a program lets pass. */
  ask(prompt: Line, question?: Question): Promise<string>;
}

/** Ctrl+C: the program ends, and the shell goes on. */
export class Interrupt extends Error {}

/** Nothing more will be typed: the system shuts down. */
export class EndOfInput extends Error {}
