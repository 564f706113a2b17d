import type { Headless } from '@retro/cabinet/contract';
import { Match } from '@retro/core';
import { boardReplayable, drawPoster } from '../shared/view/picture.ts';
import { game } from './rules/game.ts';
import { rules } from './rules/rules.ts';
import { view } from './view/view.ts';

const POSTER_MOVES = `9-13 22-18 11-16 18-15 10x19 24x15 16-20 23-18 12-16 27-23 5-9 32-27 1-5 28-24 13-17 21x14 7-10
14x7 3x10x19x28 25-22 28-32 30-25 16-19 23x16 32x23x30x21`.split(/\s/);

export const headless: Headless = {
  replayables: [boardReplayable(game, view)],
  poster() {
    const match = new Match(rules, { opponent: 'medium', colour: 'black', variant: 'house' });
    let previous = match.state;
    for (const move of POSTER_MOVES) {
      previous = match.state;
      match.play(move);
    }
    const moment = { previous, state: match.state, elapsed: 395 };
    return drawPoster(game, view, match.deal, moment, 'A new king takes three at once!');
  },
};
