import { type Cabinet, freshSeed, type Screen } from '@retro/cabinet';
import { type Day, dayOf, Match } from '@retro/core';
import { LINK } from '../link.ts';
import type { Action } from '../manifest.ts';
import { dailyDeal, roundDeal, streakDeal } from '../rules/dealing.ts';
import { type Deal, rules } from '../rules/rules.ts';
import { type Occasion, OPTIONS, UNFINISHED } from '../saves.ts';
import { ResultScreen } from './result.ts';
import { type Round, RoundScreen } from './round.ts';
import { TitleScreen } from './title.ts';

// The one place that knows which screen leads to which.

function newRound(deal: Deal, occasion: Occasion = {}): Round {
  return { match: new Match(rules, deal), occasion, elapsed: 0 };
}

function randomRound(cabinet: Cabinet<Action>, streak: boolean, time?: number): Round {
  const { seconds, ...deck } = cabinet.saves.record(OPTIONS).read();
  return streak
    ? newRound(streakDeal(freshSeed(), deck), { deck })
    : newRound(roundDeal(freshSeed(), deck, time ?? seconds));
}

function dailyRound(daily: Day): Round {
  return newRound(dailyDeal(daily), { daily });
}

function keptRound(cabinet: Cabinet<Action>): Round | undefined {
  const kept = cabinet.saves.keptGames(UNFINISHED).latest();
  if (!kept) return undefined;
  const { elapsed, ...occasion } = kept.extra;
  return { match: kept.match, occasion, elapsed: Math.max(elapsed, kept.match.state.now) };
}

function roundScreen(cabinet: Cabinet<Action>, round: Round): Screen<Action> {
  const again = (): void => {
    cabinet.forgetLink();
    cabinet.go(roundScreen(cabinet, randomRound(cabinet, round.match.deal.streak)));
  };
  return new RoundScreen(cabinet, round, () => cabinet.go(new ResultScreen(cabinet, round, again)));
}

export function titleScreen(cabinet: Cabinet<Action>): Screen<Action> {
  const open = (round: Round | undefined): void =>
    cabinet.go(round ? roundScreen(cabinet, round) : titleScreen(cabinet));
  return new TitleScreen(cabinet, {
    play: () => open(randomRound(cabinet, false)),
    streak: () => open(randomRound(cabinet, true)),
    daily: () => open(dailyRound(dayOf(new Date()))),
    resume: keptRound(cabinet) && (() => open(keptRound(cabinet))),
  });
}

function linkedRound(cabinet: Cabinet<Action>): Round | undefined {
  const { hand, time, daily, resume } = cabinet.readLink(LINK) ?? {};
  if (hand) return newRound({ hands: [hand], seconds: time ?? OPTIONS.initial.seconds, streak: false });
  if (daily) return dailyRound(daily);
  if (time) return randomRound(cabinet, false, time);
  return resume === undefined ? undefined : keptRound(cabinet);
}

export function linkedScreen(cabinet: Cabinet<Action>): Screen<Action> | undefined {
  const round = linkedRound(cabinet);
  return round && roundScreen(cabinet, round);
}
