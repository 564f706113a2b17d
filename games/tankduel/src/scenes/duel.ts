import type { Cabinet, MenuEntry, Picture } from '@retro/cabinet';
import type { Match } from '@retro/core';
import { opponentAt } from '../ai/opponent.ts';
import { queryOf } from '../link.ts';
import type { Action } from '../manifest.ts';
import { forBoth, type Pair } from '../rules/arena.ts';
import type { Deal } from '../rules/deal.ts';
import { verdict } from '../rules/rules.ts';
import { type Event, isDecided, isFinished, type Outcome, type State } from '../rules/state.ts';
import { inputOf } from '../rules/tank.ts';
import { KEPT_MATCHES } from '../saves.ts';
import { duelFrame } from '../view/duel.ts';
import { FieldView } from '../view/field.ts';
import { nameOf } from '../view/names.ts';
import { shadowOn } from '../view/palette.ts';
import { WarmUp } from '../view/warm-up.ts';
import { heldBy } from './controls.ts';
import { FieldScreen } from './field-screen.ts';
import { noteResult } from './results.ts';

/** Enough for the replay of the deciding shot. */
const STATES_KEPT = 360;
/** Sprites a frame: all are ready when the countdown ends. */
const WARM_UPS_IN_COUNTDOWN = 4;

export type Duel = Match<Deal, State, number, Event>;

export interface Finish {
  readonly outcome: Outcome;
  /** The last states, in order. */
  readonly states: readonly State[];
  /** How many duels each player has won in this run of rematches. */
  readonly series: Pair<number>;
}

export interface DuelExits {
  finished(finish: Finish): void;
  rematch(series: Pair<number>): void;
  setup(): void;
}

export class DuelScreen extends FieldScreen {
  private readonly field: FieldView;
  private readonly warmUp: WarmUp;
  private readonly states: State[];
  private readonly secondPlayersButtons: (state: State) => number;

  constructor(
    cabinet: Cabinet<Action>,
    private readonly match: Duel,
    private series: Pair<number>,
    private readonly exits: DuelExits,
  ) {
    super(cabinet, match.deal.opponent === 'human' ? 2 : 1, match.deal.colours);
    const { opponent } = match.deal;
    this.secondPlayersButtons =
      opponent === 'human' ? () => heldBy(cabinet, 1) : opponentAt(opponent, series[0] + series[1]);
    this.field = new FieldView(match.deal);
    this.warmUp = new WarmUp(shadowOn(match.deal.arena.terrain));
    this.states = [match.state];
    this.dealQuery = queryOf(match.deal);
  }

  override enter(): void {
    super.enter();
    this.cabinet.say(`${this.match.deal.arena.name}. Get ready.`);
  }

  override leave(): void {
    super.leave();
    const { result, deal } = this.match;
    if (result)
      this.cabinet.keepReplay(
        `${deal.arena.name}: ${result.replace('Player 2', nameOf(deal, 1))}`,
        this.match.recording,
      );
  }

  override tick(): void {
    const { match, states } = this;
    const before = match.state;
    const events = match.play(inputOf(this.firstPlayersButtons(before), this.secondPlayersButtons(before)));
    const { state } = match;
    if (states.push(state) > STATES_KEPT) states.shift();
    this.respondTo(events, before, state);
    if (events.includes('go')) this.cabinet.say('Go!');
    if (state.outcome && !before.outcome) this.noteOutcome(state);
    if (state.outcome && isFinished(state))
      this.exits.finished({ outcome: state.outcome, states, series: this.series });
  }

  override act(action: string): boolean {
    if (action === 'rematch' && isDecided(this.match.state)) this.exits.rematch(this.series);
    return true;
  }

  override menuEntries(): readonly MenuEntry[] {
    return [
      { label: 'Start again', run: () => this.abandon(() => this.exits.rematch(this.series)) },
      { label: 'Change the map or the rules', run: () => this.abandon(this.exits.setup) },
    ];
  }

  draw(blend: number): Picture {
    const { state } = this.match;
    this.legend.update();
    const frame = duelFrame(this.field, {
      state,
      previous: this.states.at(-2) ?? state,
      blend,
      layout: this.cabinet.layout,
    });
    return { ...frame, sprites: [...frame.sprites, ...this.warmUp.take(state.tick < 0 ? WARM_UPS_IN_COUNTDOWN : 1)] };
  }

  private noteOutcome(state: State): void {
    const { opponent, firstTo } = state.deal;
    const winner = state.outcome?.winner;
    const kept = this.cabinet.saves.keptGames(KEPT_MATCHES);
    this.cabinet.say(verdict(state) ?? '');
    if (!isDecided(state)) {
      kept.save(this.match, this.series);
      return;
    }
    if (firstTo > 1) kept.drop(this.match);
    this.series = forBoth((player) => this.series[player] + Number(player === winner));
    if (opponent !== 'human' && winner !== 'draw') noteResult(this.cabinet, opponent, winner === 0);
  }

  private abandon(exit: () => void): void {
    if (this.match.deal.firstTo > 1) this.cabinet.saves.keptGames(KEPT_MATCHES).drop(this.match);
    exit();
  }
}
