import { CELL_COUNT, type Cell, COLUMNS, cellAt, columnOf, type Position, ROWS, rowOf } from '../rules/board.ts';
import { DEAD_END_BONUS, PRIVILEGE_POINTS } from '../rules/rules.ts';

/** Rows are lines 0 to 11 and columns 12 to 24. A cell joins two lines, and a move goes from one to the other. */
export const LINE_COUNT = ROWS + COLUMNS;
export const ROW_BITS = (1 << ROWS) - 1;
/** Stands for an X among the numbers. */
export const SWAP = PRIVILEGE_POINTS;

/** A position that is changed in place and changed back, seen from the player to move. */
export class SearchBoard {
  /** For each line, a bit for each line that crosses it in a free cell. */
  readonly free = new Int32Array(LINE_COUNT);
  /** The same, for free X cells only. */
  readonly swaps = new Int32Array(LINE_COUNT);
  /** A bit for each line that holds an X. */
  swapLines = 0;
  swapCount = 0;
  line = 0;
  own = 0;
  other = 0;
  ply = 0;
  private sign = 1;
  private privileged = false;
  private readonly tiles = new Int8Array(LINE_COUNT * 32);
  private readonly history = new Int32Array(3 * CELL_COUNT);

  /** With `privileged`, an X gives player 2 points and swaps nothing. */
  load({ cells, cursor, player, scores }: Position, privileged = false): this {
    this.privileged = privileged;
    this.line = player === 0 ? rowOf(cursor) : ROWS + columnOf(cursor);
    this.own = scores[player];
    this.other = scores[player === 0 ? 1 : 0];
    this.swapLines = this.swapCount = this.ply = 0;
    this.sign = 1;
    this.free.fill(0);
    this.swaps.fill(0);
    for (let row = 0, cell = 0; row < ROWS; row++) {
      for (let column = ROWS; column < LINE_COUNT; column++) {
        const tile = cells[cell++] as Cell;
        if (tile === null) continue;
        this.tiles[row * 32 + column] = this.tiles[column * 32 + row] = typeof tile === 'number' ? tile : SWAP;
        toggle(this.free, row, column);
        if (typeof tile !== 'number') this.toggleSwap(row, column, 1);
      }
    }
    return this;
  }

  /** A bit for each line that the player to move can go to. */
  get moves(): number {
    return this.free[this.line] as number;
  }

  /** The mover's lead at the end of the game, for when there is no move. */
  get finalLead(): number {
    return this.own - this.other - DEAD_END_BONUS;
  }

  cellOf(move: number): number {
    return this.line < ROWS ? cellAt(this.line, move - ROWS) : cellAt(move, this.line - ROWS);
  }

  /** The number that a move takes, or `SWAP`. */
  tileOf(move: number): number {
    const tile = this.tiles[this.line * 32 + move] as number;
    return tile === SWAP ? SWAP : Math.imul(tile, this.sign);
  }

  play(move: number): void {
    const { line, own, other, history } = this;
    const tile = this.tileOf(move);
    const at = 3 * this.ply++;
    history[at] = line;
    history[at + 1] = own;
    history[at + 2] = other;
    toggle(this.free, line, move);
    this.line = move;
    if (tile === SWAP) {
      this.toggleSwap(line, move, -1);
      // The turn passes and the scores swap, which leaves `own` and `other` as they are.
      if (!this.privileged || line < ROWS) return;
    }
    if (tile === 0) this.sign = -this.sign;
    this.own = other;
    this.other = Math.max(0, own + tile);
  }

  undo(): void {
    const { line: move, history } = this;
    const at = 3 * --this.ply;
    this.line = history[at] as number;
    this.own = history[at + 1] as number;
    this.other = history[at + 2] as number;
    toggle(this.free, this.line, move);
    const tile = this.tileOf(move);
    if (tile === SWAP) this.toggleSwap(this.line, move, 1);
    else if (tile === 0) this.sign = -this.sign;
  }

  private toggleSwap(first: number, second: number, change: 1 | -1): void {
    toggle(this.swaps, first, second);
    this.swapCount += change;
    this.swapLines &= ~((1 << first) | (1 << second));
    if (this.swaps[first] !== 0) this.swapLines |= 1 << first;
    if (this.swaps[second] !== 0) this.swapLines |= 1 << second;
  }
}

function toggle(crossings: Int32Array, first: number, second: number): void {
  crossings[first] = (crossings[first] as number) ^ (1 << second);
  crossings[second] = (crossings[second] as number) ^ (1 << first);
}
