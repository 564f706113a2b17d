import { type Day, daySchema } from '@retro/core';
import * as v from 'valibot';
import type { RecordSpec, Warn } from './format.ts';
import { LocalRecord } from './local-record.ts';

export interface ProgressData {
  /** The query that resumes each unfinished game, by its title. */
  readonly resumable: Readonly<Record<string, string>>;
  /** Personal bests as they are shown, by their title. */
  readonly bests: Readonly<Record<string, string>>;
  /** The days on which each daily challenge was done. */
  readonly dailies: Readonly<Record<string, readonly Day[]>>;
}

const PROGRESS: RecordSpec<ProgressData> = {
  name: 'progress',
  schema: v.object({
    resumable: v.record(v.string(), v.string()),
    bests: v.record(v.string(), v.string()),
    dailies: v.record(v.string(), v.array(daySchema)),
  }),
  initial: { resumable: {}, bests: {}, dailies: {} },
};

/** What the hub shows of a game, so that the hub need not know the game's own saves. */
export class Progress {
  private readonly record: LocalRecord<ProgressData>;

  constructor(game: string, warn: Warn) {
    this.record = new LocalRecord(game, PROGRESS, warn);
  }

  read(): ProgressData {
    return this.record.read();
  }

  showBest(title: string, text: string): void {
    this.record.update((progress) => ({ ...progress, bests: { ...progress.bests, [title]: text } }));
  }

  /** Without a query there is nothing to resume. */
  showResumable(title: string, query: string | undefined): void {
    if (this.read().resumable[title] === query) return;
    this.record.update((progress) => {
      const { [title]: _old, ...others } = progress.resumable;
      return { ...progress, resumable: query === undefined ? others : { ...others, [title]: query } };
    });
  }

  completeDaily(challenge: string, day: Day): void {
    this.record.update((progress) => ({
      ...progress,
      dailies: { ...progress.dailies, [challenge]: [...new Set(progress.dailies[challenge]).add(day)] },
    }));
  }
}
