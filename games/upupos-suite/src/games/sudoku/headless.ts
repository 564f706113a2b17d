import type { Headless } from '@retro/cabinet/contract';
import { Match } from '@retro/core';
import { boardReplayable, drawPoster } from '../shared/view/picture.ts';
import { deal, game } from './rules/game.ts';
import { hintFor } from './rules/hint.ts';
import { rules } from './rules/rules.ts';
import { view } from './view/view.ts';

export const headless: Headless = {
  replayables: [boardReplayable(game, view, 2)],
  poster() {
    const match = new Match(rules, deal({ level: 'hard' }, 3));
    let hint = hintFor(match.state);
    for (; !hint.candidates; hint = hintFor(match.state)) match.play(hint.input);
    const { state } = match;
    const marks = { selected: hint.cell, pencil: false, hint };
    return drawPoster(game, view, match.deal, { previous: state, state, elapsed: Infinity, marks }, hint.text);
  },
};
