// biome-ignore-all lint/style/noNonNullAssertion: the typed arrays are sized for every index that is used
import type { Point, SearchBudget } from '@retro/core';
import { deepen, type Verdict } from '../../two-player/ai/deepening.ts';
import { boundOf, INFINITE, isProven, PROVEN, rebased, settles, WIN } from '../../two-player/ai/scores.ts';
import { otherSide, type Side } from '../../two-player/rules/sides.ts';
import { cellAt, inReach, MAX_STONES, PatternBoard, pointOf } from './board.ts';
import { BUILDS, MAKES_FIVE, MAKES_LONE_FOUR, MAKES_OPEN_FOUR } from './patterns.ts';
import { evidentWin, FourChains } from './threats.ts';
import type { Weights } from './weights.ts';

export interface Stone extends Point {
  readonly side: Side;
}

/** An entry is two integers, so this is 4 MB. */
const TABLE_BITS = 19;
const MAX_PLY = 120;
const CELL_BITS = 10;
const CELL_MASK = (1 << CELL_BITS) - 1;

/** Depth is counted in quarters of a ply. */
const PLY = 4;
const DEFENCE_COST = 2;
/** What a move costs on top of its ply: this for each doubling of its rank, and a quarter for so much less urge. */
const RANK_COST = 2;
const URGE_PER_QUARTER = 16;
/** A move whose cost overdraws the depth by more than this is not searched. */
const OVERDRAFT = 8;
const LEAST_WIDTH = 4;
/** For each quarter of depth: how far the evaluation must lie above the window, or below it, to end the search. */
const MARGIN_ABOVE = 18;
const MARGIN_BELOW = 40;
const KILLER_URGE = 40;
const FAVOURITE_URGE = 1 << 16;
/** Where no point builds anything, so many of the most central ones are tried. */
const IDLE_MOVES = 40;

/**
 * Principal variation search over a `PatternBoard`, with a transposition table. Answers to threats cost little or no
 * depth, unpromising moves cost more, and every leaf is searched for a chain of fours.
 */
export class GomokuEngine {
  readonly board: PatternBoard;
  private readonly chains: FourChains;
  /** A hash with the best cell in its low bits, then score (16 bits), depth (14) and bound (2). */
  private readonly table: Int32Array;
  /** By ply × MAX_STONES: the moves, each as its urge above its cell. */
  private readonly moves = new Int32Array(MAX_PLY * MAX_STONES);
  private readonly killers = new Int32Array(MAX_PLY);
  private budget!: SearchBudget;

  constructor(
    size: number,
    weights?: Weights,
    private readonly tableBits = TABLE_BITS,
  ) {
    this.board = new PatternBoard(size, weights);
    this.chains = new FourChains(this.board);
    this.table = new Int32Array(2 << tableBits);
  }

  /** The stones must be on the board, each on its own point. Nothing if the board is full. */
  bestMove(stones: readonly Stone[], side: Side, budget: SearchBudget): Verdict<Point> | undefined {
    this.budget = budget;
    const cells = this.candidates(stones, side).map(cellAt);
    if (cells.length === 0) return undefined;
    const verdict = deepen(cells, budget, (cell, depth, alpha, beta, rank) => {
      const full = (depth - 1) * PLY;
      const reduction = alpha > -PROVEN ? RANK_COST * (31 - Math.clz32(rank + 1)) : 0;
      return this.after(cell, side, 0, full - reduction, alpha, beta);
    });
    return { ...verdict, move: pointOf(verdict.move) };
  }

  /** Sets the board up, and lists the moves that are worth a look, the most promising first. */
  candidates(stones: readonly Stone[], side: Side): Point[] {
    const { board } = this;
    while (board.stones > 0) board.takeBack();
    for (const stone of stones) board.place(cellAt(stone), stone.side);
    return this.rootMoves(side).map(pointOf);
  }

  private rootMoves(side: Side): number[] {
    const { board } = this;
    for (const who of [side, otherSide(side)]) {
      if (board.count(who, MAKES_FIVE) > 0) return [board.find(who, MAKES_FIVE)];
    }
    if (board.count(side, MAKES_OPEN_FOUR) > 0) return [board.find(side, MAKES_OPEN_FOUR)];
    const listed = [...this.moves.subarray(0, this.listMoves(0, side, -1))];
    if (listed.length > 0) return listed.sort((first, second) => second - first).map((move) => move & CELL_MASK);
    const middle = board.size >> 1;
    const distance = (cell: number): number => (pointOf(cell).x - middle) ** 2 + (pointOf(cell).y - middle) ** 2;
    const empty = board.allCells().filter((cell) => board.isEmpty(cell));
    return empty
      .sort((first, second) => distance(first) - distance(second))
      .slice(0, board.stones > 0 ? IDLE_MOVES : 1);
  }

  /** Against an open three, only fours and the points that can stop it are moves. Returns the end of the list. */
  private listMoves(ply: number, side: Side, favourite: number): number {
    const { board, moves } = this;
    const other = otherSide(side);
    const threat = board.count(other, MAKES_OPEN_FOUR) > 0 ? board.find(other, MAKES_OPEN_FOUR) : -1;
    const least = threat < 0 ? BUILDS : MAKES_LONE_FOUR;
    const start = ply * MAX_STONES;
    const killer = this.killers[ply]!;
    let end = start;
    for (let index = start, last = board.collect(moves, start, side, least, least); index < last; index++) {
      const cell = moves[index]!;
      if (threat >= 0 && !inReach(cell, threat) && board.threatAt(cell, side) < MAKES_LONE_FOUR) continue;
      const urge = cell === favourite ? FAVOURITE_URGE : board.urgeAt(cell, side) + (cell === killer ? KILLER_URGE : 0);
      moves[end++] = (urge << CELL_BITS) | cell;
    }
    return end;
  }

  /** Plays a move and searches on. The window and the score are those of the side that plays it. */
  private after(cell: number, side: Side, ply: number, depth: number, alpha: number, beta: number): number {
    this.board.place(cell, side);
    const score = this.search(otherSide(side), ply + 1, depth, (0 - beta) | 0, (0 - alpha) | 0);
    this.board.takeBack();
    return (0 - score) | 0;
  }

  private search(side: Side, ply: number, depth: number, alpha: number, beta: number): number {
    const { board, table, budget } = this;
    if (budget.visit()) return 0;
    const other = otherSide(side);
    const evident = evidentWin(board, side);
    if (evident !== 0) return evident > 0 ? WIN - ply - evident : ply - evident - WIN;
    if (ply >= MAX_PLY - 1) return board.evaluate(side);
    if (board.count(other, MAKES_FIVE) > 0)
      return this.after(board.find(other, MAKES_FIVE), side, ply, depth, alpha, beta);
    // No win from here can be quicker than one that is known already.
    if (alpha >= WIN - ply - 5) return alpha;

    const narrow = beta - alpha === 1;
    const defending = board.count(other, MAKES_OPEN_FOUR) > 0;
    const standing = board.evaluate(side);
    // An open three is answered even just past the horizon.
    if (depth <= (defending ? -PLY : 0)) return standing >= beta ? standing : this.leaf(side, ply, standing);

    const entry = ((board.hash(0) ^ side) & ((1 << this.tableBits) - 1)) * 2;
    const check = board.hash(1) << CELL_BITS;
    let favourite = -1;
    if ((table[entry]! & ~CELL_MASK) === check) {
      const data = table[entry + 1]!;
      const score = rebased(data >> 16, 0 - ply);
      const deepEnough = ((data >> 2) & 0x3fff) >= depth || (score >= beta ? score >= PROVEN : score <= -PROVEN);
      if (narrow && deepEnough && settles(data & 3, score, beta)) return score;
      favourite = table[entry]! & CELL_MASK;
    }

    if (narrow && !defending && !isProven(beta)) {
      if (standing - MARGIN_ABOVE * depth >= beta) return standing;
      if (standing + MARGIN_BELOW * depth < alpha) return this.leaf(side, ply, standing);
    }
    if (favourite < 0) {
      const plies = this.chains.win(side, budget);
      if (plies > 0) return WIN - ply - plies;
    }

    const start = ply * MAX_STONES;
    const end = this.listMoves(ply, side, favourite);
    if (end === start) return 0;
    const next = depth - (defending ? DEFENCE_COST : PLY);
    const width = LEAST_WIDTH + (depth >> 1);
    let best = -INFINITE;
    let bestCell = 0;
    let topUrge = 0;
    for (let rank = 0; rank < end - start && best < beta; rank++) {
      const move = this.takeNext(start + rank, end);
      const cell = move & CELL_MASK;
      const floor = Math.max(alpha, best);
      if (rank <= (favourite < 0 ? 0 : 1)) topUrge = move >> CELL_BITS;
      let score = INFINITE;
      if (rank > 0) {
        // While every move so far loses, none may be skipped.
        const safe = best > -PROVEN;
        const reduction =
          (RANK_COST * (31 - Math.clz32(rank)) + (topUrge - (move >> CELL_BITS)) / URGE_PER_QUARTER) | 0;
        if (safe && (rank >= width || next - reduction < -OVERDRAFT)) break;
        if (reduction > 0 && next > 0) score = this.after(cell, side, ply, next - reduction, floor, floor + 1);
        if (score > floor) score = this.after(cell, side, ply, next, floor, floor + 1);
      }
      if (rank === 0 || (score > floor && score < beta)) score = this.after(cell, side, ply, next, floor, beta);
      if (budget.spent) return 0;
      if (score > best) {
        if (score > alpha || best <= -PROVEN) bestCell = cell;
        best = score;
      }
    }
    if (best >= beta) this.killers[ply] = bestCell;
    table[entry] = check | bestCell;
    table[entry + 1] = (rebased(best, ply) << 16) | (Math.max(0, depth) << 2) | boundOf(best, alpha, beta);
    return best;
  }

  private leaf(side: Side, ply: number, standing: number): number {
    const plies = this.chains.win(side, this.budget);
    return plies > 0 ? WIN - ply - plies : standing;
  }

  private takeNext(first: number, end: number): number {
    const { moves } = this;
    let next = first;
    for (let index = first + 1; index < end; index++) if (moves[index]! > moves[next]!) next = index;
    const move = moves[next]!;
    moves[next] = moves[first]!;
    return move;
  }
}
