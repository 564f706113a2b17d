import { type Move, OPENING, type Position, type Variant } from './position.ts';
import { MAX_MOVES, Tree } from './tree.ts';

const trees: Partial<Record<Variant, Tree>> = {};

export function legalMoves(position: Position, variant: Variant): Move[] {
  trees[variant] ??= new Tree(variant);
  return trees[variant].movesOf(position);
}

function countLines(tree: Tree, ply: number, depth: number): number {
  if (depth === 1) return tree.count(ply);
  let lines = 0;
  for (let slot = ply * MAX_MOVES, end = tree.generate(ply); slot < end; slot++) {
    tree.play(ply, slot);
    lines += countLines(tree, ply + 1, depth - 1);
  }
  return lines;
}

/** The number of ways to play `depth` moves. Each route of a capture is a move. */
export function perft(depth: number, variant: Variant, position: Position = OPENING): number {
  const tree = new Tree(variant);
  tree.load(position);
  return depth === 0 ? 1 : countLines(tree, 0, depth);
}
