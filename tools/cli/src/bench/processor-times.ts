import type { Page } from '@playwright/test';

interface TraceEvent {
  readonly name: string;
  /** In microseconds: the start, the elapsed time, and the part of it for which the thread was running. */
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
}

/**
 * The processor time of each animation callback during some work, in milliseconds, from the one in which the page
 * calls `performance.mark(mark)`. Unlike elapsed time, it leaves out the time for which another process had the core.
 */
export async function processorTimes(page: Page, mark: string, work: () => Promise<unknown>): Promise<number[]> {
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: ['devtools.timeline', 'blink.user_timing'] });
  await work();
  const events: TraceEvent[] = JSON.parse(String(await browser?.stopTracing())).traceEvents;
  const start = events.find(({ name }) => name === mark)?.ts;
  if (start === undefined) throw new Error(`the trace has no mark "${mark}"`);
  return events
    .filter(({ name, ts, dur = 0 }) => name === 'FireAnimationFrame' && ts + dur >= start)
    .sort((first, second) => first.ts - second.ts)
    .map(({ tdur = Number.NaN }) => tdur / 1000);
}
