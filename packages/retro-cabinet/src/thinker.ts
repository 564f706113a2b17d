import { type Remote, wrap } from 'comlink';

/** A computer player or a generator in a worker, which comlink's `expose` has given the methods of `Api`. */
export class Thinker<Api> {
  private running: { worker: Worker; api: Remote<Api> } | undefined;
  private abandon: (() => void) | undefined;

  /** Takes what `import Brain from './brain.worker.ts?worker&inline'` gives: only inlined workers run from disk. */
  constructor(private readonly Brain: new () => Worker) {}

  /** Resolves to nothing if it is cancelled, which a later question does too. */
  ask<Answer>(question: (api: Remote<Api>) => Promise<Answer>): Promise<Answer | undefined> {
    this.cancel();
    if (!this.running) {
      const worker = new this.Brain();
      this.running = { worker, api: wrap<Api>(worker) };
    }
    const { worker, api } = this.running;
    return new Promise((resolve, reject) => {
      const abandon = (): void => resolve(undefined);
      this.abandon = abandon;
      worker.onerror = (event) => reject(new Error(event.message));
      question(api).then((answer) => {
        if (this.abandon === abandon) this.abandon = undefined;
        resolve(answer);
      }, reject);
    });
  }

  /** A worker that is searching hears no message, so it is ended, and the next question starts another. */
  cancel(): void {
    if (this.abandon) this.dispose();
  }

  dispose(): void {
    this.abandon?.();
    this.abandon = undefined;
    this.running?.worker.terminate();
    this.running = undefined;
  }
}
