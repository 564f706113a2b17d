import { isPadControl, type PadControl, type Rebindings } from '@retro/input';
import * as v from 'valibot';
import type { RecordSpec } from './store/format.ts';

/** The owner of the records that all games share. */
export const ARCADE = 'arcade';

export interface Settings {
  readonly volume: number;
  readonly muted: boolean;
  readonly music: boolean;
  readonly scanlines: boolean;
}

export const SETTINGS: RecordSpec<Settings> = {
  name: 'settings',
  schema: v.object({
    volume: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
    muted: v.boolean(),
    music: v.boolean(),
    scanlines: v.boolean(),
  }),
  initial: { volume: 0.7, muted: false, music: true, scanlines: false },
};

export const REBINDINGS: RecordSpec<Rebindings> = {
  name: 'keys',
  schema: v.record(
    v.string(),
    v.object({
      keys: v.exactOptional(v.array(v.string())),
      pad: v.exactOptional(v.array(v.custom<PadControl>(isPadControl))),
    }),
  ),
  initial: {},
};
