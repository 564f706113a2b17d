interface Timer {
  readonly due: number;
  readonly run: () => void;
  handle?: number;
}

/** A screen's time, which stands still during a pause. Unlike Phaser's clock it runs while the loop sleeps. */
export class PlayClock {
  private elapsed = 0;
  private runningSince: number | undefined;
  private readonly timers = new Set<Timer>();

  /** In milliseconds. */
  get now(): number {
    return this.elapsed + (this.runningSince === undefined ? 0 : performance.now() - this.runningSince);
  }

  setRunning(running: boolean): void {
    this.elapsed = this.now;
    this.runningSince = running ? performance.now() : undefined;
    for (const timer of this.timers) this.arm(timer);
  }

  /** Returns a function that cancels the timer. */
  after(milliseconds: number, run: () => void): () => void {
    const timer: Timer = { due: this.now + milliseconds, run };
    this.timers.add(timer);
    this.arm(timer);
    return () => {
      clearTimeout(timer.handle);
      this.timers.delete(timer);
    };
  }

  private arm(timer: Timer): void {
    clearTimeout(timer.handle);
    if (this.runningSince === undefined) return;
    timer.handle = window.setTimeout(
      () => {
        if (this.now < timer.due) return this.arm(timer);
        this.timers.delete(timer);
        timer.run();
      },
      Math.ceil(timer.due - this.now),
    );
  }
}
