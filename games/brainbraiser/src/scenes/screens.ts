// The one place that knows which screen leads to which.
import { type Cabinet, freshSeed, type Screen } from '@retro/cabinet';
import { LINK } from '../link.ts';
import type { Action } from '../manifest.ts';
import { boardOfSeed } from '../rules/board.ts';
import { KEPT_GAMES, RULES_SEEN, SETUP } from '../saves.ts';
import { clockOf, seatsOf } from '../setup.ts';
import { type Game, movesToUndo, newGame } from './game.ts';
import { PlayScreen } from './play.ts';
import { ResultScreen } from './result.ts';
import { RulesScreen } from './rules.ts';
import { SetupScreen } from './setup.ts';
import { TitleScreen } from './title.ts';

export function titleScreen(cabinet: Cabinet<Action>): Screen<Action> {
  const kept = cabinet.saves.keptGames(KEPT_GAMES).latest();
  return new TitleScreen(cabinet, {
    continue: kept && (() => cabinet.go(playScreen(cabinet, kept))),
    // A first game against the clock is lost on someone who does not know the rules.
    play: () => (cabinet.saves.record(RULES_SEEN).read() ? goToSetup(cabinet) : goToRules(cabinet)),
    rules: () => goToRules(cabinet),
  });
}

export function linkedScreen(cabinet: Cabinet<Action>): Screen<Action> | undefined {
  const link = cabinet.readLink(LINK);
  if (!link) return undefined;
  const board = link.deal ?? (link.seed === undefined ? undefined : boardOfSeed(link.seed));
  if (board === undefined) {
    const kept = link.resume === undefined ? undefined : cabinet.saves.keptGames(KEPT_GAMES).latest();
    return kept && playScreen(cabinet, kept);
  }
  const setup = cabinet.saves.record(SETUP).read();
  const seats = seatsOf({ opponent: link.opponent ?? setup.opponent, side: link.side });
  return playScreen(cabinet, newGame({ board, seats }, link.clock ?? clockOf(setup)));
}

function goToRules(cabinet: Cabinet<Action>): void {
  cabinet.saves.record(RULES_SEEN).update(() => true);
  cabinet.go(new RulesScreen(cabinet, () => goToSetup(cabinet)));
}

function goToSetup(cabinet: Cabinet<Action>): void {
  cabinet.forgetLink();
  cabinet.go(
    new SetupScreen(cabinet, (setup) => {
      const deal = { board: boardOfSeed(freshSeed()), seats: seatsOf(setup) };
      cabinet.go(playScreen(cabinet, newGame(deal, clockOf(setup))));
    }),
  );
}

function playScreen(cabinet: Cabinet<Action>, game: Game): Screen<Action> {
  return new PlayScreen(cabinet, game, {
    over: (finished) => cabinet.go(resultScreen(cabinet, finished)),
    abandon: () => goToSetup(cabinet),
  });
}

function resultScreen(cabinet: Cabinet<Action>, game: Game): Screen<Action> {
  const { match, extra } = game;
  const play = (board: string): void => cabinet.go(playScreen(cabinet, newGame({ ...match.deal, board }, extra.clock)));
  return new ResultScreen(cabinet, game, {
    again: () => play(boardOfSeed(freshSeed())),
    retry: () => play(match.deal.board),
    setup: () => goToSetup(cabinet),
    undo() {
      match.undo(movesToUndo(match));
      cabinet.go(playScreen(cabinet, { match, extra: { ...extra, cursor: match.state.cursor, helped: true } }));
    },
  });
}
