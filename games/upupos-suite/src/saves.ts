import type { RecordSpec } from '@retro/cabinet';
import { nodesSchema } from './apps/files/schema.ts';
import type { Nodes } from './system/disk.ts';

export const DISK: RecordSpec<Nodes> = { name: 'disk', schema: nodesSchema, initial: [] };
