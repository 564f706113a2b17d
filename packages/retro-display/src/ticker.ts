/** A longer gap is a stall or a hidden tab, and is not caught up on. */
const MAX_GAP_MILLISECONDS = 100;

/** Turns frames of any length into ticks at a fixed rate. */
export class Ticker {
  private pending = 0;

  constructor(private readonly rate: number) {}

  /** How many ticks are due after a frame of this length. */
  advance(milliseconds: number): number {
    this.pending += (Math.min(milliseconds, MAX_GAP_MILLISECONDS) * this.rate) / 1000;
    // Frame times come rounded; without the margin a 60 Hz game on a 60 Hz screen would tick 0, 2, 0, 2 times.
    const due = Math.max(0, Math.floor(this.pending + 0.05));
    this.pending -= due;
    return due;
  }

  /** How far (0 to 1) the present lies between the last tick and the next. */
  get blend(): number {
    return Math.max(0, this.pending);
  }
}
