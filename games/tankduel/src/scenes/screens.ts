import { type Cabinet, freshSeed, type Screen } from '@retro/cabinet';
import { Match, nextChoice } from '@retro/core';
import { linkedDeal, linkSchema } from '../link.ts';
import type { Action } from '../manifest.ts';
import type { Pair } from '../rules/arena.ts';
import type { Deal } from '../rules/deal.ts';
import { arenaFor, choiceOf, MAP_CHOICES } from '../rules/map-choice.ts';
import { rules } from '../rules/rules.ts';
import { COLOURS, KEPT_MATCHES, TUTORIAL_SEEN } from '../saves.ts';
import { AboutScreen } from './about.ts';
import { BriefingScreen } from './briefing.ts';
import { type Duel, DuelScreen } from './duel.ts';
import { PaintShopScreen } from './paint-shop.ts';
import { PracticeScreen } from './practice.ts';
import { ResultScreen } from './result.ts';
import { SetupScreen } from './setup.ts';
import { type TitleChoice, TitleScreen } from './title.ts';

// The one place that knows which screen leads to which.

export function titleScreen(cabinet: Cabinet<Action>): Screen<Action> {
  const next: Record<TitleChoice, () => Screen<Action>> = {
    continue: () => resumedScreen(cabinet) ?? titleScreen(cabinet),
    one: () => setupScreen(cabinet, 1),
    two: () => paintShopScreen(cabinet, 2),
    tutorial: () => tutorialScreen(cabinet),
    about: () => new AboutScreen(cabinet),
  };
  return new TitleScreen(cabinet, (choice) => cabinet.go(next[choice]()));
}

/** A link goes straight to its duel. Without one, the first visit opens with the tutorial. */
export function linkedScreen(cabinet: Cabinet<Action>): Screen<Action> | undefined {
  const link = cabinet.readLink(linkSchema);
  if (!link) return undefined;
  if (link.resume !== undefined) return resumedScreen(cabinet);
  const deal = linkedDeal(link, cabinet.saves.record(COLOURS).read(), freshSeed());
  if (deal) return newDuelScreen(cabinet, deal);
  return cabinet.saves.record(TUTORIAL_SEEN).read() ? undefined : tutorialScreen(cabinet);
}

function tutorialScreen(cabinet: Cabinet<Action>): Screen<Action> {
  return new BriefingScreen(cabinet, () => cabinet.go(new PracticeScreen(cabinet, () => cabinet.goToTitle())));
}

function paintShopScreen(cabinet: Cabinet<Action>, players: 1 | 2): Screen<Action> {
  return new PaintShopScreen(cabinet, players, () => cabinet.go(setupScreen(cabinet, players)));
}

function setupScreen(cabinet: Cabinet<Action>, players: 1 | 2): Screen<Action> {
  cabinet.forgetLink();
  return new SetupScreen(
    cabinet,
    players,
    (deal) => cabinet.go(newDuelScreen(cabinet, deal)),
    () => cabinet.go(paintShopScreen(cabinet, players)),
  );
}

function resumedScreen(cabinet: Cabinet<Action>): Screen<Action> | undefined {
  const kept = cabinet.saves.keptGames(KEPT_MATCHES).latest();
  return kept && duelScreen(cabinet, kept.match, kept.extra);
}

function newDuelScreen(cabinet: Cabinet<Action>, deal: Deal, series: Pair<number> = [0, 0]): Screen<Action> {
  return duelScreen(cabinet, new Match(rules, deal), series);
}

/** After the last map they are all random. */
function onNextMap(deal: Deal): Deal {
  const choice = choiceOf(deal) ?? 'random';
  const seed = freshSeed();
  return { ...deal, seed, arena: arenaFor(choice === 'random' ? choice : nextChoice(MAP_CHOICES, choice), seed) };
}

function duelScreen(cabinet: Cabinet<Action>, match: Duel, seriesSoFar: Pair<number>): Screen<Action> {
  const { deal } = match;
  const setup = (): void => cabinet.go(setupScreen(cabinet, deal.opponent === 'human' ? 2 : 1));
  const rematch = (series: Pair<number>): void => cabinet.go(newDuelScreen(cabinet, deal, series));
  return new DuelScreen(cabinet, match, seriesSoFar, {
    setup,
    rematch,
    finished(finish) {
      const nextMap = (): void => {
        cabinet.forgetLink();
        cabinet.go(newDuelScreen(cabinet, onNextMap(deal), finish.series));
      };
      cabinet.go(new ResultScreen(cabinet, finish, { setup, nextMap, rematch: () => rematch(finish.series) }));
    },
  });
}
