// biome-ignore-all lint/style/noNonNullAssertion: the typed arrays are sized for every index that is used
import { bitCount, lowestBit } from '@retro/core';
import { BLACK, otherSide, type Side } from '../../two-player/rules/sides.ts';
import { type Move, type Position, piecesOf, type Variant } from './position.ts';
import { BOTTOM_ROW, downLeft, downRight, SQUARES, TOP_ROW, upLeft, upRight } from './squares.ts';

export const MAX_PLY = 128;

/** Twelve kings have at most 48 steps, and the nine pieces that one can reach allow fewer routes than this. */
export const MAX_MOVES = 256;

const DIRECTIONS = [downLeft, downRight, upLeft, upRight];

/** By bit × 4 + direction: the bit that is so many steps away, or -1. */
function bitsAway(steps: 1 | 2): Int8Array {
  return Int8Array.from({ length: SQUARES * 4 }, (_, index) => {
    const step = DIRECTIONS[index & 3]!;
    const next = step(1 << (index >> 2));
    return lowestBit(steps === 1 ? next : step(next));
  });
}

const JUMPED = bitsAway(1);
const LANDING = bitsAway(2);

/** The start and the end of a packed move, as one number below 1024. */
export const ENDS = 0x3ff;

/**
 * The one move generator, for the rules, perft and the engines. It holds a position and its moves for each ply of a
 * line of play, and allocates nothing. A move is known by its slot in `moves`.
 */
export class Tree {
  /** The pieces of the side to move, by ply. */
  readonly own: Int32Array = new Int32Array(MAX_PLY);
  readonly enemy: Int32Array = new Int32Array(MAX_PLY);
  readonly kings: Int32Array = new Int32Array(MAX_PLY);
  readonly turn: Uint8Array = new Uint8Array(MAX_PLY);
  /** The start's bit in 5 bits, the end's in 5, then the direction of each jump in 2. A ply's begin at ply × MAX_MOVES. */
  readonly moves: Int32Array = new Int32Array(MAX_PLY * MAX_MOVES);
  readonly captures: Int32Array = new Int32Array(MAX_PLY * MAX_MOVES);
  readonly house: boolean;
  private end = 0;
  private longest = 0;

  constructor(variant: Variant) {
    this.house = variant === 'house';
  }

  load(position: Position, ply = 0): void {
    this.own[ply] = piecesOf(position, position.turn);
    this.enemy[ply] = piecesOf(position, otherSide(position.turn));
    this.kings[ply] = position.kings;
    this.turn[ply] = position.turn;
  }

  positionAt(ply: number): Position {
    const turn = this.turn[ply] as Side;
    const [black, white] = turn === BLACK ? [this.own, this.enemy] : [this.enemy, this.own];
    return { black: black[ply]!, white: white[ply]!, kings: this.kings[ply]!, turn };
  }

  /** The pieces that can capture: those of the side to move, or those of the side that waits. */
  jumpers(ply: number, waiting = false): number {
    const own = (waiting ? this.enemy : this.own)[ply]!;
    const enemy = (waiting ? this.own : this.enemy)[ply]!;
    const empty = ~(own | enemy);
    const down = upRight(upRight(empty) & enemy) | upLeft(upLeft(empty) & enemy);
    const up = downRight(downRight(empty) & enemy) | downLeft(downLeft(empty) & enemy);
    const backwards = this.house ? -1 : this.kings[ply]!;
    return own & ((this.turn[ply] === BLACK) !== waiting ? down | (up & backwards) : up | (down & backwards));
  }

  /** Lists the legal moves of a ply, and returns the slot after the last. */
  generate(ply: number): number {
    const jumpers = this.jumpers(ply);
    return jumpers === 0 ? this.generateSteps(ply) : this.generateCaptures(ply, jumpers);
  }

  /** The number of legal moves, without listing the steps. */
  count(ply: number): number {
    const jumpers = this.jumpers(ply);
    if (jumpers !== 0) return this.generateCaptures(ply, jumpers) - ply * MAX_MOVES;
    const empty = ~(this.own[ply]! | this.enemy[ply]!);
    const down = this.goingDown(ply);
    const up = this.goingUp(ply);
    return (
      (down === 0 ? 0 : bitCount(downLeft(down) & empty) + bitCount(downRight(down) & empty)) +
      (up === 0 ? 0 : bitCount(upLeft(up) & empty) + bitCount(upRight(up) & empty))
    );
  }

  /** Writes the position after a move into the next ply. */
  play(ply: number, slot: number): void {
    const move = this.moves[slot]!;
    const captured = this.captures[slot]!;
    const from = 1 << (move & 31);
    const to = 1 << ((move >> 5) & 31);
    const kings = this.kings[ply]! & ~captured;
    const turn = this.turn[ply]!;
    this.own[ply + 1] = this.enemy[ply]! & ~captured;
    this.enemy[ply + 1] = this.own[ply]! ^ from ^ to;
    this.kings[ply + 1] = kings & from ? kings ^ from ^ to : kings | (to & (turn === BLACK ? BOTTOM_ROW : TOP_ROW));
    this.turn[ply + 1] = turn ^ 1;
  }

  /** Loads a position and spells out its legal moves, in the order of their slots. */
  movesOf(position: Position): Move[] {
    this.load(position);
    return Array.from({ length: this.generate(0) }, (_, slot) => {
      const move = this.moves[slot]!;
      let at = move & 31;
      const route = [at + 1];
      const captured: number[] = [];
      for (let jump = 0; jump < bitCount(this.captures[slot]!); jump++) {
        const way = at * 4 + ((move >> (10 + 2 * jump)) & 3);
        at = LANDING[way]!;
        captured.push(JUMPED[way]! + 1);
        route.push(at + 1);
      }
      if (captured.length === 0) route.push(((move >> 5) & 31) + 1);
      this.play(0, slot);
      return { route, captured, after: this.positionAt(1) };
    });
  }

  private goingDown(ply: number): number {
    return this.own[ply]! & (this.turn[ply] === BLACK ? -1 : this.kings[ply]!);
  }

  private goingUp(ply: number): number {
    return this.own[ply]! & (this.turn[ply] === BLACK ? this.kings[ply]! : -1);
  }

  private generateSteps(ply: number): number {
    const empty = ~(this.own[ply]! | this.enemy[ply]!);
    const down = this.goingDown(ply);
    const up = this.goingUp(ply);
    let end = ply * MAX_MOVES;
    if (down !== 0) end = this.addSteps(this.addSteps(end, down & upRight(empty), 0), down & upLeft(empty), 1);
    if (up !== 0) end = this.addSteps(this.addSteps(end, up & downRight(empty), 2), up & downLeft(empty), 3);
    return end;
  }

  private addSteps(start: number, pieces: number, direction: number): number {
    let end = start;
    for (let rest = pieces; rest !== 0; rest &= (rest - 1) | 0) {
      const from = lowestBit(rest);
      this.moves[end] = from | (JUMPED[from * 4 + direction]! << 5);
      this.captures[end++] = 0;
    }
    return end;
  }

  private generateCaptures(ply: number, jumpers: number): number {
    this.end = ply * MAX_MOVES;
    this.longest = 0;
    for (let rest = jumpers; rest !== 0; rest &= (rest - 1) | 0) {
      const from = lowestBit(rest);
      this.jumpOn(ply, from, from, 0, 0);
    }
    return this.end;
  }

  /** Follows every way on from `at`, and lists the routes that can go no further. */
  private jumpOn(ply: number, move: number, at: number, captured: number, jumps: number): void {
    const from = 1 << (move & 31);
    const prey = this.enemy[ply]! & ~captured;
    const occupied = (this.own[ply]! ^ from) | prey;
    const anyWay = this.house || (this.kings[ply]! & from) !== 0;
    const first = anyWay ? 0 : 2 * this.turn[ply]!;
    let ended = true;
    for (let direction = first; direction < (anyWay ? 4 : first + 2); direction++) {
      const landing = LANDING[at * 4 + direction]!;
      const jumped = 1 << JUMPED[at * 4 + direction]!;
      if (landing < 0 || (prey & jumped) === 0 || (occupied & (1 << landing)) !== 0) continue;
      ended = false;
      this.jumpOn(ply, move | (direction << (10 + 2 * jumps)), landing, captured | jumped, jumps + 1);
    }
    if (!ended || jumps < this.longest) return;
    if (this.house && jumps > this.longest) {
      this.longest = jumps;
      this.end = ply * MAX_MOVES;
    }
    this.moves[this.end] = move | (at << 5);
    this.captures[this.end++] = captured;
  }
}
