// biome-ignore-all lint/style/noNonNullAssertion: the typed arrays are sized for every index that is used
import { clamp, type Point, Random } from '@retro/core';
import { BLACK, type Side, WHITE } from '../../two-player/rules/sides.ts';
import { linePatterns, THREATS } from './patterns.ts';
import { FACTS, shapeFacts, THREAT, URGE_TO_BLOCK, URGE_TO_PLAY, WORTH_TO_MOVER, WORTH_TO_WAITER } from './shapes.ts';
import { WEIGHTS, type Weights } from './weights.ts';

/** A line and four points of edge at either end must fit into a small integer. */
export const MAX_SIZE = 22;
export const MAX_STONES: number = MAX_SIZE * MAX_SIZE;

/** A cell is a point as `y × 32 + x`. */
const CELLS = 32 * MAX_SIZE;
const LINES_A_DIRECTION = 2 * MAX_SIZE;
const STEPS = Int8Array.of(1, 32, 33, -31);
const MAX_WORTH = 20_000;

// What is kept for each number of stones, so that taking one back costs nothing.
const WORTH = 0;
const HASH = 2;
const LOG_LENGTH = 4;
const LAST_CELL = 5;
const FRAME = 8;

export function cellAt({ x, y }: Point): number {
  return y * 32 + x;
}

export function pointOf(cell: number): Point {
  return { x: cell & 31, y: cell >> 5 };
}

/** Whether one row of five could hold both cells. */
export function inReach(first: number, second: number): boolean {
  const across = Math.abs((first & 31) - (second & 31));
  const down = Math.abs((first >> 5) - (second >> 5));
  return across < 5 && down < 5 && (across === 0 || down === 0 || across === down);
}

function lineThrough(cell: number, direction: number): number {
  const x = cell & 31;
  const y = cell >> 5;
  const index = direction === 0 ? y : direction === 1 ? x : direction === 2 ? x - y + MAX_SIZE : x + y;
  return 2 * (direction * LINES_A_DIRECTION + index);
}

function placeOnLine(cell: number, direction: number): number {
  return direction === 1 ? cell >> 5 : cell & 31;
}

/**
 * A board that knows, for every empty point and either side, what a stone there would make. Placing a stone updates
 * only the 32 points in its reach, and with them the evaluation, the hash and the index of threats.
 */
export class PatternBoard {
  stones = 0;
  private readonly patterns = linePatterns();
  private readonly facts: Int16Array;
  private readonly tempo: number;
  /** By line + side: a bit a point, from bit 4. The edge counts for both sides. */
  private readonly lines = new Int32Array(8 * LINES_A_DIRECTION);
  /** By cell × 2 + side; 0 where a stone stands. */
  private readonly shapes = new Uint16Array(2 * CELLS);
  /** By side × THREATS + threat: how many points make it, and (× 32 + y) which. */
  private readonly counts = new Int32Array(2 * THREATS);
  private readonly rows = new Int32Array(2 * THREATS * 32);
  private readonly frames = new Int32Array(FRAME * (MAX_STONES + 1));
  /** Each shape that was replaced, under its index. */
  private readonly log = new Int32Array(66 * (MAX_STONES + 1));
  private readonly keys: Int32Array;

  constructor(
    readonly size: number,
    weights: Weights = WEIGHTS,
  ) {
    this.facts = shapeFacts(weights);
    this.tempo = weights.tempo;
    const random = new Random('keys');
    this.keys = Int32Array.from({ length: 4 * CELLS }, () => random.integer(0, 2 ** 30 - 1));
    this.lines.fill(2 ** 30 - 1);
    for (const cell of this.allCells()) {
      this.flip(cell, BLACK);
      this.flip(cell, WHITE);
    }
    for (const cell of this.allCells()) {
      for (let direction = 0; direction < 4; direction++) {
        const line = lineThrough(cell, direction);
        const place = placeOnLine(cell, direction);
        this.review(cell, direction, this.lines[line]! >> place, this.lines[line + 1]! >> place);
      }
    }
    this.frames.fill(0);
  }

  allCells(): number[] {
    const { size } = this;
    return Array.from({ length: size * size }, (_, index) => cellAt({ x: index % size, y: Math.floor(index / size) }));
  }

  isEmpty(cell: number): boolean {
    const line = lineThrough(cell, 0);
    return ((this.lines[line]! | this.lines[line + 1]!) & (16 << (cell & 31))) === 0;
  }

  /** One of two independent 30-bit hashes of the stones. */
  hash(which: 0 | 1): number {
    return this.frames[this.stones * FRAME + HASH + which]!;
  }

  /** For the side to move. */
  evaluate(side: Side): number {
    return clamp(this.frames[this.stones * FRAME + WORTH + side]! + this.tempo, -MAX_WORTH, MAX_WORTH);
  }

  threatAt(cell: number, side: Side): number {
    return this.facts[this.shapes[2 * cell + side]! * FACTS + THREAT]!;
  }

  /** How promising a move looks before any search. */
  urgeAt(cell: number, side: Side): number {
    const { facts, shapes } = this;
    return (
      facts[shapes[2 * cell + side]! * FACTS + URGE_TO_PLAY]! +
      facts[shapes[2 * cell + (side ^ 1)]! * FACTS + URGE_TO_BLOCK]!
    );
  }

  count(side: Side, threat: number): number {
    return this.counts[side * THREATS + threat]!;
  }

  /** The first point that makes exactly this threat. There must be one. */
  find(side: Side, threat: number): number {
    const base = (side * THREATS + threat) * 32;
    let y = 0;
    while (this.rows[base + y] === 0) y++;
    return y * 32 + 31 - Math.clz32(this.rows[base + y]!);
  }

  /** Appends to `list` the cells where `side` makes at least `own` or the other side at least `other`. */
  collect(list: Int32Array, start: number, side: Side, own: number, other: number): number {
    const { rows, size } = this;
    // The rows of NO_THREAT serve nothing else.
    for (let y = 0; y < size; y++) rows[y] = 0;
    this.gather(side * THREATS, own);
    this.gather((side ^ 1) * THREATS, other);
    let end = start;
    for (let y = 0; y < size; y++) {
      for (let rest = rows[y]!; rest !== 0; rest &= rest - 1) list[end++] = y * 32 + 31 - Math.clz32(rest & -rest);
    }
    return end;
  }

  place(cell: number, side: Side): void {
    const { frames, lines, keys } = this;
    const frame = ++this.stones * FRAME;
    frames[frame + WORTH] = frames[frame - FRAME + WORTH]!;
    frames[frame + WORTH + 1] = frames[frame - FRAME + WORTH + 1]!;
    frames[frame + HASH] = frames[frame - FRAME + HASH]! ^ keys[4 * cell + side]!;
    frames[frame + HASH + 1] = frames[frame - FRAME + HASH + 1]! ^ keys[4 * cell + 2 + side]!;
    frames[frame + LOG_LENGTH] = frames[frame - FRAME + LOG_LENGTH]!;
    frames[frame + LAST_CELL] = 2 * cell + side;
    this.flip(cell, side);
    this.reshape(2 * cell, 0);
    this.reshape(2 * cell + 1, 0);
    for (let direction = 0; direction < 4; direction++) {
      const line = lineThrough(cell, direction);
      const place = placeOnLine(cell, direction);
      const black = lines[line]!;
      const white = lines[line + 1]!;
      const step = STEPS[direction]!;
      for (let empty = (~(black | white) >> place) & 0x1ff; empty !== 0; empty &= empty - 1) {
        const offset = 27 - Math.clz32(empty & -empty);
        this.review(cell + offset * step, direction, black >> (place + offset), white >> (place + offset));
      }
    }
  }

  takeBack(): void {
    const { frames, log } = this;
    const frame = this.stones-- * FRAME;
    const last = frames[frame + LAST_CELL]!;
    this.flip(last >> 1, last & 1);
    const kept = frames[frame - FRAME + LOG_LENGTH]!;
    for (let entry = frames[frame + LOG_LENGTH]! - 1; entry >= kept; entry--) {
      this.setShape(log[entry]! >> 16, log[entry]! & 0xffff);
    }
  }

  private gather(base: number, least: number): void {
    const { rows, size } = this;
    for (let kind = base + least; kind < base + THREATS; kind++) {
      if (this.counts[kind] !== 0) for (let y = 0; y < size; y++) rows[y]! |= rows[kind * 32 + y]!;
    }
  }

  private flip(cell: number, side: number): void {
    for (let direction = 0; direction < 4; direction++) {
      this.lines[lineThrough(cell, direction) + side]! ^= 16 << placeOnLine(cell, direction);
    }
  }

  /** `black` and `white` are the line from four points before the cell. */
  private review(cell: number, direction: number, black: number, white: number): void {
    const both = this.patterns[(black & 15) | ((black >> 1) & 0xf0) | ((white & 15) << 8) | ((white << 7) & 0xf000)]!;
    const shift = 4 * direction;
    for (let side = 0; side < 2; side++) {
      const old = this.shapes[2 * cell + side]!;
      const change = ((old >> shift) ^ (both >> (4 * side))) & 15;
      if (change !== 0) this.reshape(2 * cell + side, old ^ (change << shift));
    }
  }

  private reshape(index: number, shape: number): void {
    const { frames, facts } = this;
    const frame = this.stones * FRAME;
    const old = this.shapes[index]!;
    const side = index & 1;
    this.log[frames[frame + LOG_LENGTH]!++] = (index << 16) | old;
    frames[frame + WORTH + side]! += facts[shape * FACTS + WORTH_TO_MOVER]! - facts[old * FACTS + WORTH_TO_MOVER]!;
    frames[frame + WORTH + (side ^ 1)]! -=
      facts[shape * FACTS + WORTH_TO_WAITER]! - facts[old * FACTS + WORTH_TO_WAITER]!;
    this.setShape(index, shape);
  }

  private setShape(index: number, shape: number): void {
    const before = this.facts[this.shapes[index]! * FACTS + THREAT]!;
    const after = this.facts[shape * FACTS + THREAT]!;
    this.shapes[index] = shape;
    if (before === after) return;
    const base = (index & 1) * THREATS;
    const bit = 1 << ((index >> 1) & 31);
    this.counts[base + before]!--;
    this.counts[base + after]!++;
    this.rows[(base + before) * 32 + (index >> 6)]! ^= bit;
    this.rows[(base + after) * 32 + (index >> 6)]! ^= bit;
  }
}
