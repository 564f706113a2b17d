import type { Machine, Program } from '../../system/program.ts';
import { inked, type Line } from '../../system/text.ts';
import { textGrid } from '../shared/text/grid.ts';
import { textProgram } from '../shared/text/loop.ts';
import { askNumbers } from '../shared/text/prompts.ts';
import { nearSide, seatsOf } from '../two-player/rules/seats.ts';
import { moveBy, verdictFor } from '../two-player/text.ts';
import { chooseMove } from './ai/levels.ts';
import { game, MOVE_FIELDS, moveOf } from './rules/game.ts';
import { type Input, nameOf, ownersOf, SIZE, type State, turnIn, winnerOf } from './rules/rules.ts';

/** The player is `o` and the computer `x`. The last stone, and a winning row, are in capitals. */
function draw({ deal, stones, fives }: State): Line[] {
  const owners = ownersOf(stones);
  const marked = [stones.at(-1), ...fives.flat()];
  return textGrid(SIZE, SIZE, (point) => {
    if (owners[point] === undefined) return inked('darkGrey', '+');
    const own = owners[point] === nearSide(deal);
    const letter = own ? 'o' : 'x';
    return inked(own ? 'white' : 'lightRed', marked.includes(point) ? letter.toUpperCase() : letter);
  });
}

function think(state: State, machine: Machine): Input {
  return moveBy(chooseMove, state, state.deal, turnIn(state), machine);
}

export const program: Program = textProgram({
  game,
  deal: seatsOf,
  draw,
  askMove: async (ask) => moveOf(await askNumbers(ask, MOVE_FIELDS)),
  hint: (state, machine) => `Try ${nameOf(think(state, machine))}.`,
  computerMove: (state, _deal, machine) => think(state, machine),
  verdict: (state) => verdictFor(state.deal, winnerOf(state)),
});
