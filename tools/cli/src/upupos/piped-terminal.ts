import {
  checkedLine,
  EndOfInput,
  harmless,
  type Line,
  linesOf,
  MAX_LINE_LENGTH,
  type Output,
  plainText,
  type Terminal,
} from '@retro/upupos-suite/system';
import { lineBatches } from '../support/lines.ts';
import { receiveFile, sendFile } from './transfer.ts';

const ROOM = { columns: 80, rows: 25 };
const MAX_HELD_CHARACTERS = 1_000_000;
const MAX_HELD_MILLISECONDS = 250;

/**
 * Plain text, with each line of input echoed after its prompt. While more input is at hand, output is held back, so
 * that many changes share one write of the disk. `commit` comes before any output: what is confirmed is on the disk.
 */
export class PipedTerminal implements Terminal {
  readonly columns = ROOM.columns;
  readonly send = sendFile;
  readonly receive = receiveFile;
  private readonly batches = lineBatches(undefined, MAX_LINE_LENGTH);
  private lines: readonly string[] = [];
  private next = 0;
  private held = '';
  private flushedAt = performance.now();

  constructor(private readonly commit: () => Promise<void>) {}

  print(...outputs: readonly Output[]): void {
    for (const output of outputs) {
      for (const line of linesOf(output, ROOM)) {
        this.held += `${typeof line === 'string' ? line : plainText(line).trimEnd()}\n`;
      }
    }
  }

  clear(): void {}

  async ask(prompt: Line): Promise<string> {
    this.held += plainText(prompt);
    const line = await this.peek();
    this.next++;
    this.held += `${line?.slice(0, MAX_LINE_LENGTH) ?? ''}\n`;
    if (line === undefined) throw new EndOfInput();
    return checkedLine(line);
  }

  /** A script need not press a key: an empty line is taken for one, and any other is left for the next prompt. */
  async pause(): Promise<void> {
    if ((await this.peek())?.trim() === '') this.next++;
  }

  async close(): Promise<void> {
    await this.flush();
    await this.batches.return(undefined);
  }

  private async peek(): Promise<string | undefined> {
    const overdue =
      this.held.length > MAX_HELD_CHARACTERS || performance.now() - this.flushedAt > MAX_HELD_MILLISECONDS;
    if (overdue || this.next >= this.lines.length) await this.flush();
    while (this.next >= this.lines.length) {
      const batch = await this.batches.next();
      if (batch.done) return undefined;
      [this.lines, this.next] = [batch.value, 0];
    }
    return this.lines[this.next];
  }

  private async flush(): Promise<void> {
    const text = harmless(this.held);
    this.held = '';
    await this.commit();
    await new Promise((resolve) => process.stdout.write(text, resolve));
    this.flushedAt = performance.now();
  }
}
