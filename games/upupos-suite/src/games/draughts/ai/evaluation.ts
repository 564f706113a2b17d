// biome-ignore-all lint/style/noNonNullAssertion: the typed arrays are sized for every index that is used
import { bitCount } from '@retro/core';
import { BLACK } from '../../two-player/rules/sides.ts';
import { PIECES_A_SIDE } from '../rules/position.ts';
import { BOTTOM_ROW, downLeft, downRight, TOP_ROW, turnedRound, upLeft, upRight } from '../rules/squares.ts';
import type { Tree } from '../rules/tree.ts';
import type { Weights } from './weights.ts';

// The places of the terms in `Weights.terms`.
const FIRST_KING = 0;
const MAN_STEP = 1;
const SAFE_MAN_STEP = 2;
const SAFE_KING_STEP = 3;
const TRAPPED_KING = 4;
const NO_SAFE_STEP = 5;
const BACKED = 6;
const BACKED_TWICE = 7;
const COLUMN_OF_THREE = 8;
const EXPOSED = 9;
const LOPSIDED = 10;
const RUNAWAY = 11;
const LEAD = 14;
const CLOSING_IN = 15;
const TURN = 16;
const OPPOSITION = 17;

const LEFT_HALF = 0x33333333;
const EVEN_ROWS = 0x0f0f0f0f;
const ALL_PIECES = 2 * PIECES_A_SIDE;

/** A weight for the full board and one for the empty board share an integer, so that one sum adds both. */
function packed([full, empty]: readonly (readonly number[])[]): Int32Array {
  return Int32Array.from(full!, (weight, index) => weight + (empty![index]! << 16));
}

/** By byte × 256 + its bits: the sum of those squares' weights. */
function sumsByByte(weights: Int32Array): Int32Array {
  const sums = new Int32Array(1024);
  for (let index = 0; index < sums.length; index++) {
    for (let bit = 0; bit < 8; bit++) if (index & (1 << bit)) sums[index]! += weights[(index >> 8) * 8 + bit] ?? 0;
  }
  return sums;
}

function sumOver(sums: Int32Array, set: number): number {
  return (
    sums[set & 255]! + sums[256 | ((set >> 8) & 255)]! + sums[512 | ((set >> 16) & 255)]! + sums[768 | (set >>> 24)]!
  );
}

function above(set: number): number {
  return upLeft(set) | upRight(set);
}

function around(set: number): number {
  return set | above(set) | downLeft(set) | downRight(set);
}

/** Judges quiet positions. A man is worth about 100. Each side is judged as if its men moved down. */
export class Evaluation {
  private readonly men: Int32Array;
  private readonly kings: Int32Array;
  private readonly homeRow: Int32Array;
  private readonly terms: Int32Array;

  constructor(
    private readonly tree: Tree,
    weights: Weights,
  ) {
    this.men = sumsByByte(packed(weights.men));
    this.kings = sumsByByte(packed(weights.kings));
    this.homeRow = packed(weights.homeRow);
    this.terms = packed(weights.terms);
  }

  /** For the side to move. */
  at(ply: number): number {
    const { tree, terms } = this;
    const blackToMove = tree.turn[ply] === BLACK;
    const black = (blackToMove ? tree.own : tree.enemy)[ply]!;
    const white = (blackToMove ? tree.enemy : tree.own)[ply]!;
    const kings = tree.kings[ply]!;
    const forBlack =
      this.side(black, white, kings) - this.side(turnedRound(white), turnedRound(black), turnedRound(kings));
    const pieces = bitCount(black | white);
    let sum = (blackToMove ? forBlack : -forBlack) + terms[TURN]!;
    if (2 * bitCount(black) === pieces)
      sum += (bitCount((black | white) & EVEN_ROWS) & 1 ? 1 : -1) * terms[OPPOSITION]!;
    return ((((sum << 16) >> 16) * pieces + ((sum + 0x8000) >> 16) * (ALL_PIECES - pieces)) / ALL_PIECES) | 0;
  }

  private side(own: number, enemy: number, kings: number): number {
    const { terms } = this;
    const men = own & ~kings;
    const ownKings = own & kings;
    let sum = sumOver(this.men, men) + this.shape(own, enemy, men) + this.freedom(own, enemy, kings);
    if ((enemy & ~kings) !== 0) sum += this.homeRow[own & TOP_ROW]!;
    if (ownKings !== 0) sum += sumOver(this.kings, ownKings) + terms[FIRST_KING]!;
    const lead = bitCount(own) - bitCount(enemy);
    if (lead <= 0) return sum;
    // A lead grows with every exchange, and kings must come close to force one.
    sum += terms[LEAD]! * ((ALL_PIECES / (bitCount(enemy) + 1)) | 0);
    for (let steps = 0, near = around(enemy); ownKings !== 0 && steps < 4; steps++) {
      near = around(near);
      sum += terms[CLOSING_IN]! * bitCount(near & ownKings);
    }
    return sum;
  }

  private shape(own: number, enemy: number, men: number): number {
    const { terms } = this;
    const empty = ~(own | enemy);
    const backedFromRight = men & downLeft(own);
    const backedFromLeft = men & downRight(own);
    const inColumn = men & (downLeft(backedFromRight) | downRight(backedFromLeft));
    const exposed = men & ((downLeft(empty) & upRight(empty)) | (downRight(empty) & upLeft(empty)));
    return (
      terms[BACKED]! * bitCount(backedFromLeft | backedFromRight) +
      terms[BACKED_TWICE]! * bitCount(backedFromLeft & backedFromRight) +
      terms[COLUMN_OF_THREE]! * bitCount(inColumn) +
      terms[EXPOSED]! * bitCount(exposed) +
      terms[LOPSIDED]! * Math.abs(2 * bitCount(men & LEFT_HALF) - bitCount(men))
    );
  }

  /** Steps that give no piece away, and men that nothing stops from being crowned. */
  private freedom(own: number, enemy: number, kings: number): number {
    const { terms } = this;
    const empty = ~(own | enemy);
    const men = own & ~kings;
    const ownKings = own & kings;
    const backJumpers = this.tree.house ? enemy : enemy & kings;
    // By the neighbour of a square: where it is empty, and where an enemy could jump from it.
    const freeBelowLeft = upRight(empty);
    const freeBelowRight = upLeft(empty);
    const freeAboveLeft = downRight(empty);
    const freeAboveRight = downLeft(empty);
    const foeBelowLeft = upRight(enemy);
    const foeBelowRight = upLeft(enemy);
    const foeAboveLeft = downRight(backJumpers);
    const foeAboveRight = downLeft(backJumpers);
    const safeOnRising = empty & ~((foeBelowLeft & freeAboveRight) | (foeAboveRight & freeBelowLeft));
    const safeOnFalling = empty & ~((foeBelowRight & freeAboveLeft) | (foeAboveLeft & freeBelowRight));
    const safeLeft = upRight(safeOnFalling & ~foeBelowLeft);
    const safeRight = upLeft(safeOnRising & ~foeBelowRight);
    let free = own & (safeLeft | safeRight);
    let sum =
      terms[MAN_STEP]! * bitCount(men & (freeBelowLeft | freeBelowRight)) +
      terms[SAFE_MAN_STEP]! * (bitCount(men & safeLeft) + bitCount(men & safeRight));
    if (ownKings !== 0) {
      const safeBack = downLeft(safeOnFalling & ~foeAboveRight) | downRight(safeOnRising & ~foeAboveLeft);
      free |= ownKings & safeBack;
      sum += terms[SAFE_KING_STEP]! * (bitCount(ownKings & (safeLeft | safeRight)) + bitCount(ownKings & safeBack));
      sum += terms[TRAPPED_KING]! * bitCount(ownKings & ~free);
    }
    if (free === 0) sum += terms[NO_SAFE_STEP]!;
    return men >>> 16 === 0 ? sum : sum + this.runaways(men, empty & ~(foeBelowLeft | foeBelowRight));
  }

  private runaways(men: number, open: number): number {
    let sum = 0;
    for (let steps = 0, way = BOTTOM_ROW; steps < 3 && way !== 0; steps++) {
      way = above(way & open);
      if ((way & men) !== 0) sum += this.terms[RUNAWAY + steps]!;
    }
    return sum;
  }
}
