import type { Cabinet, Picture } from '@retro/cabinet';
import { dayOf, streakLength } from '@retro/core';
import { handQuery } from '../link.ts';
import type { Action } from '../manifest.ts';
import { DAILY_CHALLENGE } from '../rules/dealing.ts';
import { currentHand } from '../rules/rules.ts';
import { BEST_STREAKS, deckName } from '../saves.ts';
import { drawResult, solutionsOf, summaryOf } from '../view/result.ts';
import type { Round } from './round.ts';
import { TableScreen } from './table-screen.ts';

/** When time runs out, the player is still typing; their Enter must not skip the result. */
const DEAF_AFTER_TIME_OUT_MILLISECONDS = 700;

export class ResultScreen extends TableScreen {
  private note: string | undefined;

  constructor(
    cabinet: Cabinet<Action>,
    private readonly round: Round,
    private readonly onAgain: () => void,
  ) {
    super(cabinet);
  }

  override enter(): void {
    const { state, result = '', recording } = this.round.match;
    const hand = currentHand(state);
    const { heading, solutions } = solutionsOf(state);
    const newBest = this.recordBest();
    this.recordDaily();
    if (state.outcome === 'won' || newBest) this.animate(1800);
    this.dealQuery = handQuery(hand, state.deal);
    this.cabinet.keepReplay(state.deal.streak ? result : `${hand.join(' ')}, ${state.outcome}`, recording);
    this.cabinet.say(
      [result, summaryOf(state), this.note, `${heading}. ${solutions.join(', ')}`].filter(Boolean).join(' '),
    );
  }

  override act(): boolean {
    const { now, deadline } = this.round.match.state;
    return now === deadline && this.clock.now < DEAF_AFTER_TIME_OUT_MILLISECONDS;
  }

  override activate(id: string): void {
    if (id === 'again') this.onAgain();
    else if (id === 'share') this.cabinet.share();
    else this.back();
  }

  override back(): void {
    this.cabinet.goToTitle();
  }

  draw(): Picture {
    return drawResult(this.round.match.state, {
      layout: this.cabinet.layout,
      focus: this.shownFocus,
      note: this.note,
      celebration: this.progress,
    });
  }

  /** Tells whether the streak is a new best. */
  private recordBest(): boolean {
    const { deck } = this.round.occasion;
    if (!deck) return false;
    const { saves } = this.cabinet;
    const name = deckName(deck);
    const { solved } = this.round.match.state;
    const before = saves.record(BEST_STREAKS).read()[name] ?? 0;
    this.note = solved > before ? 'A new best!' : `Your best is ${before}.`;
    if (solved <= before) return false;
    saves.record(BEST_STREAKS).update((bests) => ({ ...bests, [name]: solved }));
    saves.progress.showBest(`Streak (${name})`, String(solved));
    return true;
  }

  private recordDaily(): void {
    const { daily } = this.round.occasion;
    if (!daily || this.round.match.state.outcome !== 'won') return;
    const { progress } = this.cabinet.saves;
    progress.completeDaily(DAILY_CHALLENGE, daily);
    this.note = `Daily hand done. Days in a row: ${streakLength(progress.read().dailies[DAILY_CHALLENGE] ?? [], dayOf(new Date()))}.`;
  }
}
