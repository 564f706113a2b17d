import type { Cabinet, KeptGames, LocalRecord } from '@retro/cabinet';
import { dayOf } from '@retro/core';
import * as v from 'valibot';
import type { BoardGame, Outcome } from '../rules/game.ts';
import { type Options, settle } from '../rules/settings.ts';
import { type Notes, notesSchema, Sitting } from '../rules/sitting.ts';
import { formatBest, isRecord, NO_GAMES, type Statistics, statisticsSchema, tallied } from '../rules/statistics.ts';

/** All that one board game stores. */
export class Shelf<Deal, State, Input, Event> {
  private readonly kept: KeptGames<Deal, State, Input, Event, Notes>;
  private readonly chosen: LocalRecord<Options>;
  private readonly tallies: LocalRecord<Statistics>;

  constructor(
    private readonly cabinet: Pick<Cabinet, 'saves' | 'keepReplay'>,
    private readonly game: BoardGame<Deal, State, Input, Event>,
  ) {
    const { id, rules, title } = game;
    const { saves } = cabinet;
    this.kept = saves.keptGames({ rules, extraSchema: notesSchema, title, query: `open=${id}` });
    this.chosen = saves.record({ name: `options-${id}`, schema: v.record(v.string(), v.string()), initial: {} });
    this.tallies = saves.record({ name: `statistics-${id}`, schema: statisticsSchema, initial: {} });
  }

  /** Those of the last new game. */
  get options(): Options {
    return settle(this.game.settings, this.chosen.read());
  }

  set options(options: Options) {
    this.chosen.update(() => options);
  }

  get statistics(): Statistics {
    return this.tallies.read();
  }

  latest(): Sitting<Deal, State, Input, Event> | undefined {
    const found = this.kept.latest();
    return found && new Sitting(this.game, found.match, found.extra);
  }

  keep({ match, notes, outcome }: Sitting<Deal, State, Input, Event>): void {
    if (outcome) this.kept.drop(match);
    else this.kept.save(match, notes);
  }

  drop({ match }: Sitting<Deal, State, Input, Event>): void {
    this.kept.drop(match);
  }

  /** Keeps the replay, and counts the game unless it has ended once before. Tells whether it set a record. */
  finish(sitting: Sitting<Deal, State, Input, Event>, outcome: Outcome): boolean {
    const { id, title, timed } = this.game;
    const { match, notes } = sitting;
    const { progress } = this.cabinet.saves;
    this.cabinet.keepReplay(`${title}: ${match.result}`, match.recording);
    if (notes.day && notes.day <= dayOf(new Date()) && outcome.kind !== 'lost') progress.completeDaily(id, notes.day);
    if (notes.counted) return false;
    sitting.note({ counted: true });
    const category = this.game.category(match.deal);
    const before = this.statistics[category] ?? NO_GAMES;
    const after = tallied(before, outcome, notes, timed);
    this.tallies.update((statistics) => ({ ...statistics, [category]: after }));
    const best = formatBest(after) ?? (after.won > 0 && !timed ? `${after.won} won` : undefined);
    if (best) progress.showBest(`${title}, ${category}`, best);
    return isRecord(before, after);
  }
}
