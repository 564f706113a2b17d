import type { Headless } from '@retro/cabinet/contract';
import { Match } from '@retro/core';
import { boardReplayable, drawPoster } from '../shared/view/picture.ts';
import { game } from './rules/game.ts';
import { rules, SIZE } from './rules/rules.ts';
import { view } from './view/view.ts';

const POSTER_MOVES = [
  112, 96, 80, 110, 82, 97, 98, 126, 66, 114, 50, 34, 94, 108, 52, 38, 81, 83, 79, 78, 109, 64, 124, 139, 95, 111, 125,
  69, 55, 141, 156, 67, 123, 137, 121, 122, 65, 35, 93, 107, 51, 37, 36, 21, 53, 54, 49,
].map((point) => point + 2 * SIZE + 1);

export const headless: Headless = {
  replayables: [boardReplayable(game, view, 2)],
  poster() {
    const match = new Match(rules, { opponent: 'medium', colour: 'black' });
    for (const point of POSTER_MOVES) match.play(point);
    const { state } = match;
    return drawPoster(game, view, match.deal, { previous: state, state, elapsed: 680 }, match.result ?? '');
  },
};
