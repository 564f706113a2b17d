// biome-ignore-all lint/style/noNonNullAssertion: the typed arrays are sized for every index that is used
import { bitCount, lowestBit } from '@retro/core';
import { BLACK } from '../../two-player/rules/sides.ts';
import type { Move, Position, Variant } from '../rules/position.ts';
import { MAX_MOVES, Tree } from '../rules/tree.ts';

const PLIES = 7;
const LOST = 1000;

/** For the computer, which moves at the even plies. It values its own men by their advance, and its kings higher. */
function worth(tree: Tree, ply: number): number {
  const [own, enemy] = ply % 2 === 0 ? [tree.own[ply]!, tree.enemy[ply]!] : [tree.enemy[ply]!, tree.own[ply]!];
  const kings = tree.kings[ply]!;
  let sum = 40 * bitCount(own & kings) - 10 * bitCount(enemy & ~kings) - 30 * bitCount(enemy & kings);
  for (let men = own & ~kings; men !== 0; men &= men - 1) {
    const row = lowestBit(men) >> 2;
    sum += 10 + (tree.turn[0] === BLACK ? row : 7 - row);
  }
  return sum;
}

function search(tree: Tree, ply: number, alpha: number, beta: number): number {
  if (tree.count(ply) === 0) return ply - LOST;
  if (ply === PLIES) return ply % 2 === 0 ? worth(tree, ply) : -worth(tree, ply);
  let best = alpha;
  for (let slot = ply * MAX_MOVES, end = tree.generate(ply); slot < end && best < beta; slot++) {
    tree.play(ply, slot);
    best = Math.max(best, -search(tree, ply + 1, -beta, -best));
  }
  return best;
}

/** The depth and evaluation of UpUpOS's computer, over all legal moves. The first of equal moves is played. */
export function originalMove(position: Position, variant: Variant): Move | undefined {
  const tree = new Tree(variant);
  let best = -2 * LOST;
  let choice: Move | undefined;
  for (const [slot, move] of tree.movesOf(position).entries()) {
    tree.play(0, slot);
    const score = -search(tree, 1, -2 * LOST, -best);
    if (score > best) [best, choice] = [score, move];
  }
  return choice;
}
