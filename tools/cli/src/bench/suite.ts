import { itemAt } from '@retro/core';

export interface BenchOptions {
  readonly quick: boolean;
  readonly sudokuFile: string | undefined;
}

export interface Measurement {
  readonly work: string;
  readonly measured: string;
  /** The peer's name and figure, from the same run. */
  readonly peer?: string;
  readonly target?: { readonly text: string; readonly met: boolean };
}

/** The default export of each file in suites/. */
export type Suite = (options: BenchOptions) => AsyncIterable<Measurement>;

/** `share` is from 0 to 1: 0.5 gives the median. */
export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((first, second) => first - second);
  return itemAt(sorted, Math.min(sorted.length - 1, Math.floor(share * sorted.length)));
}

/** The median time of some runs, in milliseconds. */
export function medianTime(runs: number, work: () => unknown): number {
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return percentile(times, 0.5);
}

export function milliseconds(time: number): string {
  return `${Number(time.toPrecision(3))} ms`;
}
