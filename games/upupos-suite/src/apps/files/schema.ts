import { integerSchema } from '@retro/core';
import * as v from 'valibot';
import type { Nodes } from '../../system/disk.ts';
import { levelsBelow, nameFault, ROOT } from './tree.ts';

const MAX_ID = 2 ** 31;

const nodeSchema = v.object({
  id: integerSchema(1, MAX_ID),
  parent: integerSchema(0, MAX_ID),
  name: v.pipe(
    v.string(),
    v.check((name) => nameFault(name) === undefined, 'is not a valid name'),
  ),
  content: v.optional(v.string()),
});

function allDiffer(keys: readonly unknown[]): boolean {
  return new Set(keys).size === keys.length;
}

/** What a stored disk must be: one tree. */
export const nodesSchema: v.GenericSchema<unknown, Nodes> = v.pipe(
  v.array(nodeSchema),
  v.check((nodes) => allDiffer(nodes.map(({ id }) => id)), 'two entries have the same id'),
  v.check(
    (nodes) => allDiffer(nodes.map(({ parent, name }) => `${parent}/${name.normalize()}`)),
    'a folder has a name twice',
  ),
  v.check((nodes) => levelsBelow(nodes, ROOT).flat().length === nodes.length + 1, 'an entry is in no folder'),
);
