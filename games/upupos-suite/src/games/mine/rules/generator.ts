import { InputError, itemAt, lowestBit, Random, range, type Seed } from '@retro/core';
import { CLEAR, type FieldSpec, type Layout, MINE, neighboursOf } from './field.ts';
import { MINED, OPEN, Prover, UNKNOWN } from './prover.ts';

const PASSES_A_SCATTERING = 40;
/** Cells played through before giving up: a second or two. */
const MAX_EFFORT = 20_000_000;

/**
 * Lays mines at random, and plays the board by proof alone. Where that gets stuck it moves a mine out of the way and
 * plays on. A move can undo an earlier proof, so a board is done only after a whole pass with no move.
 */
export class Minelayer extends Prover {
  private readonly mines = new Uint8Array(this.status.length);
  private readonly numbers = new Uint8Array(this.status.length);
  private readonly places: readonly number[];
  /** Those that may hold a mine. */
  private readonly allowed: readonly number[];
  private random = new Random(0);

  constructor(
    private readonly spec: FieldSpec,
    private readonly first: number,
  ) {
    super(spec);
    const opening = [first, ...neighboursOf(spec, first)];
    this.places = range(spec.width * spec.height).map((cell) => this.placeOf(cell));
    this.allowed = this.places.filter((_, cell) => !opening.includes(cell));
  }

  /** Throws an `InputError` if the mines are too dense for a board that needs no guess. */
  lay(seed: Seed, guessFree = true): Layout {
    this.random = new Random(seed);
    for (let pass = 0; pass * Math.max(400, this.places.length) < MAX_EFFORT; pass++) {
      if (pass % PASSES_A_SCATTERING === 0) this.scatter();
      if (!guessFree || this.playThrough())
        return this.places.map((place) => (this.mines[place] ? MINE : CLEAR)).join('');
    }
    throw new InputError(`found no board with ${this.spec.count} mines that needs no guess; ask for fewer`);
  }

  protected conclude(place: number, sides: number, mined: boolean): void {
    for (let rest = sides; rest !== 0; rest &= rest - 1) {
      const proven = place + (this.around[lowestBit(rest)] as number);
      if (mined) this.markMined(proven);
      else this.markOpen(proven, this.numbers[proven] as number);
    }
  }

  private scatter(): void {
    this.mines.fill(0);
    this.numbers.fill(0);
    this.forget();
    const free = [...this.allowed];
    for (let laid = 0; laid < this.spec.count; laid++) {
      const index = this.random.integer(laid, free.length - 1);
      this.setMine(itemAt(free, index), 1);
      free[index] = itemAt(free, laid);
    }
  }

  private setMine(place: number, mine: 0 | 1): void {
    const change = mine ? 1 : -1;
    this.mines[place] = mine;
    for (let side = 0; side < 8; side++) {
      const neighbour = place + (this.around[side] as number);
      (this.numbers[neighbour] as number) += change;
      if (this.status[neighbour] !== OPEN) continue;
      (this.missing[neighbour] as number) += change;
      this.review(neighbour);
    }
  }

  /** Tells whether the board was solved as it stood. */
  private playThrough(): boolean {
    this.forget();
    this.markOpen(this.placeOf(this.first), 0);
    for (let moves = 0; moves < this.places.length; moves++) {
      this.prove();
      const hiddenMines = this.spec.count - this.minedCount;
      if (hiddenMines === 0 || hiddenMines === this.unknownCount) return moves === 0;
      if (!this.moveMine()) break;
    }
    return false;
  }

  /** Tells whether the pass can go on: not if the move has changed a cell that was already proven. */
  private moveMine(): boolean {
    const { status, mines, unknown } = this;
    const isHiddenSafe = (place: number): boolean => status[place] === UNKNOWN && !mines[place];
    const stuck = this.anyOf((place) => status[place] === UNKNOWN && mines[place] === 1 && this.touchesOpen(place));
    // With no such mine, proven ones wall the rest off.
    const from =
      stuck ?? this.anyOf((place) => status[place] === MINED && unknown[place] !== 0 && this.touchesOpen(place));
    const inland = this.anyOf((place) => isHiddenSafe(place) && !this.touchesOpen(place));
    const to = inland ?? this.anyOf((place) => !mines[place]);
    if (from === undefined || to === undefined) return false;
    this.setMine(from, 0);
    this.setMine(to, 1);
    if (status[to] !== UNKNOWN) return false;
    if (stuck === undefined) this.unmark(from);
    return true;
  }

  private touchesOpen(place: number): boolean {
    for (let side = 0; side < 8; side++) if (this.status[place + (this.around[side] as number)] === OPEN) return true;
    return false;
  }

  /** A random allowed place that passes a test. A few blind tries mostly spare the scan of a large board. */
  private anyOf(fits: (place: number) => boolean): number | undefined {
    const { allowed, random } = this;
    for (let tries = allowed.length >> 5; tries > 0; tries--) {
      const place = random.pick(allowed);
      if (fits(place)) return place;
    }
    const fitting = allowed.filter(fits);
    return fitting.length > 0 ? random.pick(fitting) : undefined;
  }
}
