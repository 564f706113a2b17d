// biome-ignore-all lint/style/noNonNullAssertion: the typed arrays are sized for every index that is used
import { clamp, type Point, Random } from '@retro/core';
import { BLACK, type Side, WHITE } from '../../two-player/rules/sides.ts';
import { linePatterns, THREATS } from './patterns.ts';
import { type ShapeTables, shapeTables } from './shapes.ts';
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
const THREAT_LOG_LENGTH = 5;
const LAST_CELL = 6;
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
  private readonly tables: ShapeTables;
  private readonly tempo: number;
  /** By line + side: a bit a point, from bit 4. The edge counts for both sides. */
  private readonly lines = new Int32Array(8 * LINES_A_DIRECTION);
  /** By cell: Black's shape, and White's in the high half. 0 where a stone stands. */
  private readonly shapes = new Int32Array(CELLS);
  /** By side × THREATS + threat: how many points make it, and (× 32 + y) which. */
  private readonly counts = new Int32Array(2 * THREATS);
  private readonly rows = new Int32Array(2 * THREATS * 32);
  private readonly frames = new Int32Array(FRAME * (MAX_STONES + 1));
  /** Each cell that has changed, then its old shapes. */
  private readonly log = new Int32Array(66 * (MAX_STONES + 1));
  /** Each change of a threat: the cell, the old kind and the new, in 10, 4 and 4 bits. */
  private readonly threatLog = new Int32Array(66 * (MAX_STONES + 1));
  private readonly keys: Int32Array;

  constructor(
    readonly size: number,
    weights: Weights = WEIGHTS,
  ) {
    this.tables = shapeTables(weights);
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
        const edge = this.lines[lineThrough(cell, direction)]! >> placeOnLine(cell, direction);
        this.shapes[cell]! |= this.patternsOf(edge, edge) << (4 * direction);
      }
    }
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
    const own = this.frames[this.stones * FRAME + WORTH + side]!;
    const other = this.frames[this.stones * FRAME + WORTH + (side ^ 1)]!;
    return clamp(((own << 16) >> 16) - ((other + 0x8000) >> 16) + this.tempo, -MAX_WORTH, MAX_WORTH);
  }

  threatAt(cell: number, side: Side): number {
    return this.tables.threat[this.shapeAt(cell, side)]!;
  }

  /** How promising a move looks before any search. */
  urgeAt(cell: number, side: Side): number {
    return this.tables.urgeToPlay[this.shapeAt(cell, side)]! + this.tables.urgeToBlock[this.shapeAt(cell, side ^ 1)]!;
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
    const { frames, lines, keys, shapes, log } = this;
    const { worth, threat } = this.tables;
    const before = this.stones * FRAME;
    const frame = ++this.stones * FRAME;
    frames[frame + HASH] = frames[before + HASH]! ^ keys[4 * cell + side]!;
    frames[frame + HASH + 1] = frames[before + HASH + 1]! ^ keys[4 * cell + 2 + side]!;
    frames[frame + THREAT_LOG_LENGTH] = frames[before + THREAT_LOG_LENGTH]!;
    frames[frame + LAST_CELL] = 2 * cell + side;
    this.flip(cell, side);

    const start = frames[before + LOG_LENGTH]!;
    log[start] = cell;
    log[start + 1] = shapes[cell]!;
    shapes[cell] = 0;
    let end = start + 2;
    for (let direction = 0; direction < 4; direction++) {
      const line = lineThrough(cell, direction);
      const place = placeOnLine(cell, direction);
      const black = lines[line]!;
      const white = lines[line + 1]!;
      const step = STEPS[direction]!;
      const shift = 4 * direction;
      for (let empty = (~(black | white) >> place) & 0x1ff; empty !== 0; empty &= empty - 1) {
        const offset = 27 - Math.clz32(empty & -empty);
        const near = cell + offset * step;
        const old = shapes[near]!;
        const change =
          ((old >> shift) & 0xf000f) ^ this.patternsOf(black >> (place + offset), white >> (place + offset));
        shapes[near] = old ^ (change << shift);
        // Written whether or not it is kept, since a branch here could not be predicted.
        log[end] = near;
        log[end + 1] = old;
        end += (-change >>> 31) << 1;
      }
    }
    frames[frame + LOG_LENGTH] = end;

    let blackWorth = frames[before + WORTH]!;
    let whiteWorth = frames[before + WORTH + 1]!;
    for (let entry = start; entry < end; entry += 2) {
      const near = log[entry]!;
      const old = log[entry + 1]!;
      const now = shapes[near]!;
      blackWorth = (blackWorth + worth[now & 0xffff]! - worth[old & 0xffff]!) | 0;
      whiteWorth = (whiteWorth + worth[now >>> 16]! - worth[old >>> 16]!) | 0;
      if (threat[old & 0xffff] !== threat[now & 0xffff])
        this.noteThreat(near, threat[old & 0xffff]!, threat[now & 0xffff]!);
      if (threat[old >>> 16] !== threat[now >>> 16]) {
        this.noteThreat(near, THREATS + threat[old >>> 16]!, THREATS + threat[now >>> 16]!);
      }
    }
    frames[frame + WORTH] = blackWorth;
    frames[frame + WORTH + 1] = whiteWorth;
  }

  takeBack(): void {
    const { frames, log, shapes, threatLog } = this;
    const frame = this.stones-- * FRAME;
    const before = frame - FRAME;
    const last = frames[frame + LAST_CELL]!;
    this.flip(last >> 1, last & 1);
    for (let entry = frames[before + LOG_LENGTH]!, end = frames[frame + LOG_LENGTH]!; entry < end; entry += 2) {
      shapes[log[entry]!] = log[entry + 1]!;
    }
    const end = frames[frame + THREAT_LOG_LENGTH]!;
    for (let entry = frames[before + THREAT_LOG_LENGTH]!; entry < end; entry++) {
      const change = threatLog[entry]!;
      this.refile(change >> 8, change & 15, (change >> 4) & 15);
    }
  }

  private shapeAt(cell: number, side: number): number {
    return (this.shapes[cell]! >> (16 * side)) & 0xffff;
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

  /** Black's pattern, and White's in the high half. `black` and `white` are the line from four points before the cell. */
  private patternsOf(black: number, white: number): number {
    const both = this.patterns[(black & 15) | ((black >> 1) & 0xf0) | ((white & 15) << 8) | ((white << 7) & 0xf000)]!;
    return (both | (both << 12)) & 0xf000f;
  }

  /** `from` and `to` are kinds: side × THREATS + threat. */
  private noteThreat(cell: number, from: number, to: number): void {
    this.threatLog[this.frames[this.stones * FRAME + THREAT_LOG_LENGTH]!++] = (cell << 8) | (from << 4) | to;
    this.refile(cell, from, to);
  }

  private refile(cell: number, from: number, to: number): void {
    const { counts, rows } = this;
    counts[from]!--;
    counts[to]!++;
    rows[from * 32 + (cell >> 5)]! ^= 1 << (cell & 31);
    rows[to * 32 + (cell >> 5)]! ^= 1 << (cell & 31);
  }
}
