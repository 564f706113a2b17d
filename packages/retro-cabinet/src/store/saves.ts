import { FileRecord } from './file-record.ts';
import type { RecordSpec, Warn } from './format.ts';
import { KeptGames, type KeptGamesSpec } from './kept-games.ts';
import { LocalRecord } from './local-record.ts';
import { Progress } from './progress.ts';

/** All that one game stores. Asking twice for a record gives the same object. */
export class Saves {
  readonly progress: Progress;
  private readonly opened = new Map<string, unknown>();

  constructor(
    private readonly game: string,
    private readonly warn: Warn,
  ) {
    this.progress = new Progress(game, warn);
  }

  /** For settings, bests and statistics. */
  record<Value>(spec: RecordSpec<Value>): LocalRecord<Value> {
    return this.once(`record ${spec.name}`, () => new LocalRecord(this.game, spec, this.warn));
  }

  /** For files and whatever else can grow large. */
  file<Value>(spec: RecordSpec<Value>): FileRecord<Value> {
    return this.once(`file ${spec.name}`, () => new FileRecord(this.game, spec, this.warn));
  }

  /** For resuming after a reload. */
  keptGames<Deal, State, Input, Event, Extra>(
    spec: KeptGamesSpec<Deal, State, Input, Event, Extra>,
  ): KeptGames<Deal, State, Input, Event, Extra> {
    return this.once(`kept ${spec.rules.name}`, () => new KeptGames(this.game, spec, this.progress, this.warn));
  }

  private once<Opened>(key: string, open: () => Opened): Opened {
    if (!this.opened.has(key)) this.opened.set(key, open());
    return this.opened.get(key) as Opened;
  }
}
