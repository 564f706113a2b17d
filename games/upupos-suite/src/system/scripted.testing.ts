import { memoryDisk } from './disk.ts';
import type { Machine, Program } from './program.ts';
import { EndOfInput, type Terminal, type TextFile } from './terminal.ts';
import { type Line, linesOf, type Output, plainText } from './text.ts';

/** An answer, or a way to work one out from all that has been shown, ending with the prompt. */
export type Answer = string | ((output: string) => string);

class ScriptedTerminal implements Terminal {
  readonly lines: Line[] = [];
  /** The files of the user's own computer. */
  readonly outside: TextFile[] = [];
  private readonly answers: Iterator<Answer>;

  constructor(
    answers: Iterable<Answer>,
    readonly columns = 80,
  ) {
    this.answers = answers[Symbol.iterator]();
  }

  get output(): string {
    return this.lines.map(plainText).join('\n');
  }

  print(...outputs: readonly Output[]): void {
    this.lines.push(...outputs.flatMap((output) => linesOf(output, { columns: this.columns, rows: 25 })));
  }

  async pause(): Promise<void> {}

  async send(file: TextFile): Promise<void> {
    this.outside.push(file);
  }

  async receive(path: string): Promise<TextFile | undefined> {
    return this.outside.find(({ name }) => name === path);
  }

  clear(): void {}

  async ask(prompt: Line): Promise<string> {
    const { done, value } = this.answers.next();
    if (done) throw new EndOfInput();
    const answer = typeof value === 'string' ? value : value(`${this.output}\n${plainText(prompt)}`);
    this.print(plainText(prompt) + answer);
    return answer;
  }
}

/** Its clock gains a millisecond whenever it is read, and its seeds count from 1. */
function testMachine(terminal: Terminal, parts: Partial<Machine> = {}): Machine {
  let [time, seed] = [0, 0];
  const clock = { now: () => time++, today: () => '2027-01-02' };
  return { terminal, disk: memoryDisk(), clock, freshSeed: () => ++seed, ...parts };
}

/** `left` tells whether the program ended by itself, before the answers ran out. */
export async function runScript(
  program: Program,
  answers: Iterable<Answer>,
  { columns, ...parts }: Partial<Machine> & { columns?: number } = {},
): Promise<{ output: string; lines: Line[]; left: boolean }> {
  const terminal = new ScriptedTerminal(answers, columns);
  let left = true;
  try {
    await program(testMachine(terminal, parts));
  } catch (error) {
    if (!(error instanceof EndOfInput)) throw error;
    left = false;
  }
  return { output: terminal.output, lines: terminal.lines, left };
}
