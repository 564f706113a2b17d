import { type Remote, wrap } from 'comlink';

type WorkerModule = Promise<{ default: new () => Worker }>;

/** A computer player or a generator in a worker, which comlink's `expose` has given the methods of `Api`. */
export class Thinker<Api> {
  private running: { worker: Worker; api: Remote<Api> } | undefined;
  private abandon: (() => void) | undefined;

  /** Takes `import('./brain.worker.ts?worker&inline')`: only inlined workers run from disk. */
  constructor(private readonly module: WorkerModule) {}

  /** Resolves to nothing if it is cancelled, which a later question does too. */
  ask<Answer>(question: (api: Remote<Api>) => Promise<Answer>): Promise<Answer | undefined> {
    this.cancel();
    return new Promise((resolve, reject) => {
      const abandon = (): void => resolve(undefined);
      this.abandon = abandon;
      this.module
        .then(async ({ default: Brain }) => {
          if (this.abandon !== abandon) return;
          const { worker, api } = this.started(Brain);
          worker.onerror = (event) => reject(new Error(event.message));
          const answer = await question(api);
          if (this.abandon === abandon) this.abandon = undefined;
          resolve(answer);
        })
        .catch(reject);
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

  private started(Brain: new () => Worker): { worker: Worker; api: Remote<Api> } {
    if (!this.running) {
      const worker = new Brain();
      this.running = { worker, api: wrap<Api>(worker) };
    }
    return this.running;
  }
}
