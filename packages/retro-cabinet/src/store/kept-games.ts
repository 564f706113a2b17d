import { Match, messageOf, type Recording, type Rules, recordingSchema } from '@retro/core';
import * as v from 'valibot';
import type { Warn } from './format.ts';
import { LocalRecord } from './local-record.ts';
import type { Progress } from './progress.ts';

const MAX_KEPT = 5;

export interface KeptGamesSpec<Deal, State, Input, Event, Extra> {
  readonly rules: Rules<Deal, State, Input, Event>;
  /** For what the rules do not hold, such as the time taken. */
  readonly extraSchema: v.GenericSchema<unknown, Extra>;
  /** How the hub offers the game: under this title, at `./<game>/?<query>`. */
  readonly title: string;
  readonly query: string;
}

interface Entry<Extra> {
  readonly revision: string;
  readonly recording: Recording;
  /** Lets a later version of the rules take the game up from where it stands. */
  readonly state: unknown;
  readonly extra: Extra;
}

/** Unfinished games, newest first. A save replaces only the revision it came from, so tabs keep each other's games. */
export class KeptGames<Deal, State, Input, Event, Extra> {
  private readonly record: LocalRecord<readonly Entry<Extra>[]>;
  private readonly revisions = new WeakMap<object, string>();

  constructor(
    owner: string,
    private readonly spec: KeptGamesSpec<Deal, State, Input, Event, Extra>,
    private readonly progress: Progress,
    private readonly warn: Warn,
  ) {
    const entry = v.object({
      revision: v.string(),
      recording: recordingSchema,
      state: v.unknown(),
      extra: spec.extraSchema,
    });
    const schema = v.array(entry) as v.GenericSchema<unknown, readonly Entry<Extra>[]>;
    this.record = new LocalRecord(owner, { name: `kept-${spec.rules.name}`, schema, initial: [] }, warn);
  }

  latest(): { match: Match<Deal, State, Input, Event>; extra: Extra } | undefined {
    for (const { revision, recording, extra } of this.record.read()) {
      try {
        const match = Match.restore(this.spec.rules, recording);
        this.revisions.set(match, revision);
        return { match, extra };
      } catch (error) {
        this.warn(`A saved game cannot be opened: ${messageOf(error)}. It has been kept as it is.`);
      }
    }
    return undefined;
  }

  save(match: Match<Deal, State, Input, Event>, extra: Extra): void {
    const revision = crypto.getRandomValues(new Uint32Array(2)).join('-');
    this.replace(match, [{ revision, recording: match.recording, state: match.state, extra }]);
    this.revisions.set(match, revision);
  }

  /** For a game that is finished or given up. */
  drop(match: Match<Deal, State, Input, Event>): void {
    this.replace(match, []);
  }

  private replace(match: object, added: readonly Entry<Extra>[]): void {
    const entries = this.record.update((stored) =>
      [...added, ...stored.filter(({ revision }) => revision !== this.revisions.get(match))].filter(
        ({ recording }, index) => index < MAX_KEPT || recording.rulesVersion !== this.spec.rules.version,
      ),
    );
    this.progress.showResumable(this.spec.title, entries.length > 0 ? this.spec.query : undefined);
  }
}
