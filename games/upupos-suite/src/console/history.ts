const MAX_LINES = 500;

/** The lines entered at one prompt, with the one being typed after them. */
export class History {
  private lines: string[] = [];
  /** How many lines back the user has gone. */
  private back = 0;
  private unfinished = '';

  add(line: string): void {
    this.back = 0;
    if (line.trim() !== '' && line !== this.lines.at(-1)) this.lines = [...this.lines.slice(1 - MAX_LINES), line];
  }

  /** The line to show instead of `typed`, one older (1) or newer (-1). */
  recall(typed: string, step: 1 | -1): string {
    if (this.back + step < 0 || this.back + step > this.lines.length) return typed;
    if (this.back === 0) this.unfinished = typed;
    this.back += step;
    return this.back === 0 ? this.unfinished : (this.lines.at(-this.back) ?? '');
  }
}
