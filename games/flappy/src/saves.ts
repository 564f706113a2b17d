import type { RecordSpec } from '@retro/cabinet';
import * as v from 'valibot';

export const BEST: RecordSpec<number> = { name: 'best', schema: v.number(), initial: 0 };
