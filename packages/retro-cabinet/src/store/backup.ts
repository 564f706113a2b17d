import { checked, InputError, parseJson } from '@retro/core';
import { entries, promisifyRequest } from 'idb-keyval';
import * as v from 'valibot';
import { database } from './file-record.ts';
import { KEY_PREFIX } from './format.ts';

export const MAX_BACKUP_BYTES = 200_000_000;

const FORMAT = 'retro-arcade-backup';
const FORMAT_VERSION = 1;

type Texts = Readonly<Record<string, string>>;

/** Every stored record as its text, by its key: those of localStorage and those of IndexedDB. */
export interface Stored {
  readonly local: Texts;
  readonly files: Texts;
}

export interface RestoreStep {
  readonly owner: string;
  readonly name: string;
  readonly replaces: boolean;
}

const KEY = new RegExp(`^${KEY_PREFIX}([^/]+)/([^~]+)(~\\d+)?$`);

const headerSchema = v.object({ format: v.literal(FORMAT), formatVersion: v.number() });
const textsSchema = v.record(
  v.pipe(v.string(), v.maxLength(200), v.regex(KEY, 'is not a key of the arcade')),
  v.string(),
);
const bodySchema = v.object({ local: textsSchema, files: textsSchema, checksum: v.number() });

/** Records are checked only by the games that own them, so damage to a backup must show some other way (FNV-1a). */
function checksumOf({ local, files }: Stored): number {
  const text = JSON.stringify([Object.entries(local).sort(), Object.entries(files).sort()]);
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

export function formatBackup(stored: Stored, savedAt: Date): string {
  return JSON.stringify({
    format: FORMAT,
    formatVersion: FORMAT_VERSION,
    savedAt,
    checksum: checksumOf(stored),
    ...stored,
  });
}

export function parseBackup(text: string): Stored {
  const data = text.includes(FORMAT) ? parseJson(text) : undefined;
  if (!v.is(headerSchema, data)) throw new InputError('it is not a Retro Arcade backup');
  if (data.formatVersion > FORMAT_VERSION) throw new InputError('it comes from a newer version of the arcade');
  const { checksum, ...stored } = checked(bodySchema, data);
  if (checksum !== checksumOf(stored)) throw new InputError('it has been damaged or edited');
  return stored;
}

export async function readStored(): Promise<Stored> {
  const ours = (all: readonly [unknown, string][]): Texts =>
    Object.fromEntries(all.filter(([key]) => KEY.test(String(key))));
  return { local: ours(Object.entries(localStorage)), files: ours(await entries(database())) };
}

function recordOf(key: string): string {
  return key.replace(/~\d+$/, '');
}

/** The keys of every slot of the records that a backup holds. */
function keysInTheWay(current: Texts, backup: Texts): string[] {
  const records = new Set(Object.keys(backup).map(recordOf));
  return Object.keys(current).filter((key) => records.has(recordOf(key)));
}

/** What restoring would change. Records that the backup lacks are left alone. */
export function planRestore(current: Stored, backup: Stored): RestoreStep[] {
  return (['local', 'files'] as const).flatMap((place) => {
    const inTheWay = keysInTheWay(current[place], backup[place]);
    const differing = [...inTheWay, ...Object.keys(backup[place])].filter(
      (key) => current[place][key] !== backup[place][key],
    );
    const present = new Set(inTheWay.map(recordOf));
    return [...new Set(differing.map(recordOf))].map((record) => {
      const [, owner = '', name = ''] = KEY.exec(record) ?? [];
      return { owner, name, replaces: present.has(record) };
    });
  });
}

function replaceLocal(removed: readonly string[], added: Texts): void {
  for (const key of removed) localStorage.removeItem(key);
  for (const [key, text] of Object.entries(added)) localStorage.setItem(key, text);
}

/** All or nothing: if storage refuses any of it, what was there is put back. */
export async function restore(backup: Stored): Promise<void> {
  const before = await readStored();
  try {
    replaceLocal(keysInTheWay(before.local, backup.local), backup.local);
    await database()('readwrite', (store) => {
      for (const key of keysInTheWay(before.files, backup.files)) store.delete(key);
      for (const [key, text] of Object.entries(backup.files)) store.put(text, key);
      return promisifyRequest(store.transaction);
    });
  } catch (error) {
    replaceLocal(Object.keys(backup.local), before.local);
    throw error;
  }
}
