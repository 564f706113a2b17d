import { CANNOT_SAVE, decode, encode, type RecordSpec, slotKey, type Warn } from './format.ts';

/** A small value in localStorage. It is read anew for every change, so that two tabs add to each other's work. */
export class LocalRecord<Value> {
  /** What could not be written. */
  private unsaved: { value: Value } | undefined;

  constructor(
    private readonly owner: string,
    private readonly spec: RecordSpec<Value>,
    private readonly warn: Warn,
  ) {}

  read(): Value {
    return this.unsaved ? this.unsaved.value : this.locate().value;
  }

  update(change: (current: Value) => Value): Value {
    const { key, value: stored } = this.locate();
    const value = change(this.unsaved ? this.unsaved.value : stored);
    try {
      localStorage.setItem(key, encode(this.spec, value));
      this.unsaved = undefined;
    } catch {
      this.unsaved = { value };
      this.warn(CANNOT_SAVE);
    }
    return value;
  }

  private locate(): { key: string; value: Value } {
    for (let slot = 0; ; slot++) {
      const key = slotKey(this.owner, this.spec.name, slot);
      const found = decode(this.spec, storedText(key));
      if ('value' in found) return { key, value: found.value };
      // Once the next slot is in use, the player has been told on an earlier visit.
      if (storedText(slotKey(this.owner, this.spec.name, slot + 1)) === null) this.warn(found.problem);
    }
  }
}

function storedText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}
