import type { Headless } from '@retro/cabinet/contract';
import { Match } from '@retro/core';
import { boardReplayable, drawPoster } from '../shared/view/picture.ts';
import { game } from './rules/game.ts';
import { bestMove } from './rules/hint.ts';
import { dealBalls, rules } from './rules/rules.ts';
import { phaseTimes, view } from './view/view.ts';

export const headless: Headless = {
  replayables: [boardReplayable(game, view)],
  poster() {
    const match = new Match(rules, dealBalls(30, true, 4));
    let previous = match.state;
    while (match.state.score < 20 && !match.result) {
      previous = match.state;
      match.play(bestMove(previous).move);
    }
    const elapsed = (phaseTimes(match.state)[0] ?? 0) + 170;
    return drawPoster(
      game,
      view,
      match.deal,
      { previous, state: match.state, elapsed },
      'Five in a line: 10 points, and an extra move!',
    );
  },
};
