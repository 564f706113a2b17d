import { clamp } from '@retro/core';
import { BUTTON, GOT_FIRST, GOT_SECOND, MAX_SENT_SCORE, SCORE_STEP } from './protocol.ts';

/** How long an answer may take, in milliseconds. It grows with a slow device. */
const PATIENCE = { least: 200, most: 3200 } as const;

/** `settling` lets answers that are still on their way arrive, so that none is taken for a later byte's. */
type Phase = 'idle' | 'sentFirst' | 'sentSecond' | 'settling';

/** The game's side of the protocol. Nothing in it waits: it acts on a score, a byte or a timer, and returns. */
export class ScoreLink {
  private phase: Phase = 'idle';
  private newest: number | undefined;
  /** The score that is on its way, or while idle the one that the device shows. */
  private sent: number | undefined;
  private sentAt = 0;
  /** When a byte was sent that went unanswered. If it was only late, later answers belong to other bytes than they seem to. */
  private unansweredAt: number | undefined;
  private patience: number = PATIENCE.least;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly send: (byte: number) => void,
    private readonly onButton: () => void,
  ) {}

  /** Cheap enough for every tick: only a new multiple of ten goes out. */
  show(score: number): void {
    this.newest = Math.min(score - (score % SCORE_STEP), MAX_SENT_SCORE);
    if (this.phase === 'idle' && this.newest !== this.sent) this.sendFirst();
  }

  /** Any byte that the protocol does not know is noise. */
  receive(byte: number): void {
    if (byte === BUTTON) this.onButton();
    else if (byte === GOT_FIRST && this.phase === 'sentFirst') this.transmit('sentSecond', (this.sent ?? 0) >> 8);
    else if (byte === GOT_SECOND && this.phase === 'sentSecond' && this.unansweredAt === undefined) this.finish();
    else if (byte === GOT_FIRST || byte === GOT_SECOND) this.settle();
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  /** A device that takes this for a second byte answers 2, and is then in step for the next try. */
  private sendFirst(): void {
    this.sent = this.newest ?? 0;
    this.transmit('sentFirst', this.sent & 0xff);
  }

  private transmit(phase: Phase, byte: number): void {
    this.sentAt = performance.now();
    this.wait(phase, this.patience, () => {
      this.patience = Math.min(2 * this.patience, PATIENCE.most);
      this.unansweredAt ??= this.sentAt;
      this.sendFirst();
    });
    this.send(byte);
  }

  private finish(): void {
    this.stop();
    this.phase = 'idle';
    this.patience = clamp(4 * (performance.now() - this.sentAt), PATIENCE.least, PATIENCE.most);
    if (this.newest !== undefined) this.show(this.newest);
  }

  private settle(): void {
    // No answer can take longer than the time since the first byte that seemed to go unanswered.
    const longestAnswer = performance.now() - (this.unansweredAt ?? performance.now());
    this.wait('settling', clamp(longestAnswer, this.patience / 2, 2 * this.patience), () => {
      this.unansweredAt = undefined;
      this.sendFirst();
    });
  }

  private wait(phase: Phase, milliseconds: number, then: () => void): void {
    this.stop();
    this.phase = phase;
    this.timer = setTimeout(then, milliseconds);
  }
}
