import { type Recording, recordingSchema } from '@retro/core';
import * as v from 'valibot';
import type { RecordSpec } from '../store/format.ts';

export const MAX_RECENT_REPLAYS = 10;

export interface RecentReplay {
  readonly title: string;
  /** Milliseconds since 1970. */
  readonly finishedAt: number;
  readonly recording: Recording;
}

/** Newest first. */
export const RECENT_REPLAYS: RecordSpec<readonly RecentReplay[]> = {
  name: 'replays',
  schema: v.array(v.object({ title: v.string(), finishedAt: v.number(), recording: recordingSchema })),
  initial: [],
};
