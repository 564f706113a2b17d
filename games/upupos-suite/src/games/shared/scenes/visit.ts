import { type Cabinet, freshSeed, type Screen } from '@retro/cabinet';
import { checked, type Day, dailySeed, daySchema, InputError } from '@retro/core';
import * as v from 'valibot';
import type { Action } from '../../actions.ts';
import type { BoardGame, Dealer } from '../rules/game.ts';
import { type Options, settle } from '../rules/settings.ts';
import { Sitting } from '../rules/sitting.ts';
import { Shelf } from './shelf.ts';

/** What a board game brings to the browser. */
export interface BoardKit<Deal, State, Input, Event> {
  readonly game: BoardGame<Deal, State, Input, Event>;
  readonly deal: Dealer<Deal>;
  screen(visit: Visit<Deal, State, Input, Event>, sitting: Sitting<Deal, State, Input, Event>): Screen<Action>;
}

const LINK = v.object({ deal: v.optional(v.string()), daily: v.optional(daySchema) });

/** A stay at one board game, from opening it to quitting. Each game in it gets a screen of its own. */
export class Visit<Deal, State, Input, Event> {
  readonly shelf: Shelf<Deal, State, Input, Event>;

  constructor(
    readonly cabinet: Cabinet<Action>,
    private readonly kit: BoardKit<Deal, State, Input, Event>,
    readonly quit: () => void,
  ) {
    this.shelf = new Shelf(cabinet, kit.game);
  }

  /** What the address asks for, or else the unfinished game, or else a new one. */
  async firstScreen(): Promise<Screen<Action>> {
    const { deal, daily } = this.cabinet.readLink(LINK) ?? {};
    const asked = daily ? await this.daily(daily) : deal === undefined ? undefined : this.linked(deal);
    if (asked) this.shelf.keep(asked);
    let sitting = asked ?? this.shelf.latest();
    while (!sitting) sitting = await this.dealt(this.shelf.options);
    return this.kit.screen(this, sitting);
  }

  /** Gives up the game in play for a new one. */
  async startNew(current: Sitting<Deal, State, Input, Event>, options: Options): Promise<void> {
    this.shelf.options = options;
    await this.dealInPlaceOf(current, options);
  }

  /** Another game like this one, which may have come from a link. The player's own options stay as they are. */
  startAgain(current: Sitting<Deal, State, Input, Event>): Promise<void> {
    const { settings, optionsOf } = this.kit.game;
    const own = current.notes.day ? undefined : optionsOf(current.deal);
    return this.dealInPlaceOf(current, settle(settings, { ...this.shelf.options, ...own }));
  }

  async startDaily(current: Sitting<Deal, State, Input, Event>, day: Day): Promise<void> {
    if (current.notes.day === day && !current.outcome) return;
    await this.once(this.daily(day), (next) => this.setAside(next));
  }

  /** The game in play stays on the shelf, to be resumed once the next one is over. */
  setAside(next: Sitting<Deal, State, Input, Event>): void {
    this.show(next);
    queueMicrotask(() => this.shelf.keep(next));
  }

  replace(current: Sitting<Deal, State, Input, Event>, next: Sitting<Deal, State, Input, Event>): void {
    this.show(next);
    // After the old screen has left, which saves its clock.
    queueMicrotask(() => {
      this.shelf.drop(current);
      this.shelf.keep(next);
    });
  }

  private dealInPlaceOf(current: Sitting<Deal, State, Input, Event>, options: Options): Promise<void> {
    return this.once(this.dealt(options), (next) => this.replace(current, next));
  }

  private show(sitting: Sitting<Deal, State, Input, Event>): void {
    this.cabinet.go(this.kit.screen(this, sitting));
  }

  /** Goes on only if the player is still at the screen that asked. */
  private async once<Ready>(coming: Promise<Ready | undefined>, use: (ready: Ready) => void): Promise<void> {
    const { screen } = this.cabinet;
    const ready = await coming;
    if (ready && this.cabinet.screen === screen) use(ready);
  }

  private async dealt(options: Options, day?: Day): Promise<Sitting<Deal, State, Input, Event> | undefined> {
    const { game } = this.kit;
    const deal = await this.kit.deal(options, day ? dailySeed(game.id, day) : freshSeed());
    return deal === undefined ? undefined : Sitting.of(game, deal, { day });
  }

  private async daily(day: Day): Promise<Sitting<Deal, State, Input, Event> | undefined> {
    const { daily } = this.kit.game;
    const kept = this.shelf.latest();
    return kept?.notes.day === day ? kept : daily && this.dealt(daily, day);
  }

  private linked(text: string): Sitting<Deal, State, Input, Event> | undefined {
    const { game } = this.kit;
    try {
      const deal = checked(game.rules.dealSchema, game.parseDeal(text));
      const kept = this.shelf.latest();
      return kept && game.formatDeal(kept.deal) === game.formatDeal(deal) ? kept : Sitting.of(game, deal);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.cabinet.notify(`This link cannot be used: ${error.message}.`);
      return undefined;
    }
  }
}

/** A game's entry for the list of screens. */
export function opener<Deal, State, Input, Event>(
  kit: BoardKit<Deal, State, Input, Event>,
): (cabinet: Cabinet<Action>, leave: () => void) => Promise<Screen<Action>> {
  return (cabinet, leave) => new Visit(cabinet, kit, leave).firstScreen();
}
