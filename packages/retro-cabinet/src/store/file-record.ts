import { createStore, get, type UseStore, update } from 'idb-keyval';
import { CANNOT_SAVE, decode, encode, type RecordSpec, slotKey, type Warn } from './format.ts';

let opened: UseStore | undefined;

export function database(): UseStore {
  opened ??= createStore('retro-arcade', 'records');
  return opened;
}

/** A large value in IndexedDB. Each change is one transaction on what is stored then, whichever tab stored it. */
export class FileRecord<Value> {
  /** Takes over for the rest of the visit when the database fails. */
  private unsaved: { value: Value } | undefined;
  /** Checking a large record is slow, and it is mostly read as it was last seen. */
  private lastSeen: { text: string | undefined; value: Value } | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly owner: string,
    private readonly spec: RecordSpec<Value>,
    private readonly warn: Warn,
  ) {}

  /** False once the database has refused a change. */
  get lasting(): boolean {
    return !this.unsaved;
  }

  read(): Promise<Value> {
    return this.inTurn(async () => (this.unsaved ?? (await this.locate())).value);
  }

  /** Resolves once the change is stored. What `change` throws is passed on, and changes nothing. */
  update(change: (current: Value) => Value): Promise<Value> {
    return this.inTurn(async () => {
      const { key, value: lastKnown } = await this.locate();
      let refusal: { error: unknown } | undefined;
      let value = lastKnown;
      const changeStored = (text: string | undefined): string => {
        const found = this.decoded(text);
        if ('problem' in found) throw new Error(found.problem);
        try {
          value = change(found.value);
        } catch (error) {
          refusal = { error };
          throw error;
        }
        const changed = encode(this.spec, value);
        this.lastSeen = { text: changed, value };
        return changed;
      };
      try {
        if (!this.unsaved) {
          await update(key, changeStored, database());
          return value;
        }
      } catch {
        if (refusal) throw refusal.error;
      }
      this.warn(CANNOT_SAVE);
      this.unsaved = { value: change(this.unsaved ? this.unsaved.value : lastKnown) };
      return this.unsaved.value;
    });
  }

  private decoded(text: string | undefined): ReturnType<typeof decode<Value>> {
    if (this.lastSeen && this.lastSeen.text === text) return this.lastSeen;
    const found = decode(this.spec, text);
    if ('value' in found) this.lastSeen = { text, value: found.value };
    return found;
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }

  private async locate(): Promise<{ key: string; value: Value }> {
    for (let slot = 0; ; slot++) {
      const key = slotKey(this.owner, this.spec.name, slot);
      const found = this.decoded(await storedText(key));
      if ('value' in found) return { key, value: found.value };
      if ((await storedText(slotKey(this.owner, this.spec.name, slot + 1))) === undefined) this.warn(found.problem);
    }
  }
}

async function storedText(key: string): Promise<string | undefined> {
  try {
    return await get<string>(key, database());
  } catch {
    return undefined;
  }
}
