import * as v from 'valibot';

export const KEY_PREFIX = 'retro-arcade/';

export interface RecordSpec<Value> {
  /** Unique within a game. */
  readonly name: string;
  readonly schema: v.GenericSchema<unknown, Value>;
  readonly initial: Value;
  /** The first turns version 1 into version 2, and so on. The current version follows from their number. */
  readonly migrations?: readonly ((old: unknown) => unknown)[];
}

/** Tells the player of a problem with storage. */
export type Warn = (message: string) => void;

export const CANNOT_SAVE = 'This browser is not letting the game save. You can play, but progress ends with this tab.';

const envelopeSchema = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)), data: v.unknown() });

export function encode<Value>(spec: RecordSpec<Value>, data: Value): string {
  return JSON.stringify({ version: (spec.migrations?.length ?? 0) + 1, data });
}

/** The stored value, or the reason why it cannot be used. */
export function decode<Value>(
  spec: RecordSpec<Value>,
  text: string | null | undefined,
): { value: Value } | { problem: string } {
  if (text === null || text === undefined) return { value: spec.initial };
  const { migrations = [] } = spec;
  const kept = 'It has been kept as it is, and new progress is saved beside it.';
  try {
    const { version, data } = v.parse(envelopeSchema, JSON.parse(text));
    if (version > migrations.length + 1) return { problem: `A save (${spec.name}) is from a newer version. ${kept}` };
    return {
      value: v.parse(
        spec.schema,
        migrations.slice(version - 1).reduce((old, migrate) => migrate(old), data),
      ),
    };
  } catch {
    return { problem: `A save (${spec.name}) is damaged. ${kept}` };
  }
}

/** A record lives in the first of its slots that is empty or readable, so an unreadable save is never overwritten. */
export function slotKey(owner: string, name: string, slot: number): string {
  return `${KEY_PREFIX}${owner}/${name}${slot === 0 ? '' : `~${slot}`}`;
}
