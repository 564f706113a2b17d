import { CONFETTI_MILLISECONDS } from '../view/particles.ts';

/** What is moving on a board, by a screen's clock. */
export class Animation<State> {
  private move: { previous: State; from: number; until: number } | undefined;
  private livelyUntil = 0;
  private thrownAt = -Infinity;

  constructor(private readonly clock: { readonly now: number }) {}

  get running(): boolean {
    return this.remaining > 0 || this.confetti !== undefined || this.clock.now < this.livelyUntil;
  }

  /** Milliseconds until the last move has been shown. */
  get remaining(): number {
    return Math.max(0, (this.move?.until ?? 0) - this.clock.now);
  }

  /** Milliseconds since the confetti was thrown, while it falls. */
  get confetti(): number | undefined {
    const elapsed = this.clock.now - this.thrownAt;
    return elapsed < CONFETTI_MILLISECONDS ? elapsed : undefined;
  }

  momentOf(state: State): { state: State; previous: State; elapsed: number } {
    const move = this.remaining > 0 ? this.move : undefined;
    return { state, previous: move?.previous ?? state, elapsed: move ? this.clock.now - move.from : Infinity };
  }

  showMove(previous: State, milliseconds: number): void {
    const { now } = this.clock;
    this.move = { previous, from: now, until: now + milliseconds };
  }

  keepLively(milliseconds: number): void {
    this.livelyUntil = this.clock.now + milliseconds;
  }

  throwConfetti(): void {
    this.thrownAt = this.clock.now;
  }

  stop(): void {
    this.move = undefined;
    this.thrownAt = -Infinity;
  }
}
