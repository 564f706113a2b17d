// Proves cells safe or mined from the open numbers alone. The generator and the hints both reason with it.
import { bitCount, lowestBit, range, type Size } from '@retro/core';

/** A margin of two cells round the board spares every bounds check. A place is an index into that larger board. */
const MARGIN = 2;

export const UNKNOWN = 0;
export const OPEN = 1;
export const MINED = 2;
const OUTSIDE = 3;

function offsetsWithin(reach: number): { x: number; y: number }[] {
  const side = 2 * reach + 1;
  return range(side * side)
    .map((index) => ({ x: (index % side) - reach, y: Math.floor(index / side) - reach }))
    .filter(({ x, y }) => x !== 0 || y !== 0);
}

/** Both lists are symmetric: the opposite of an entry is as far from the end as it is from the start. */
const NEIGHBOURS = offsetsWithin(1);
const PARTNERS = offsetsWithin(2);

/** For each partner, which of a cell's eight neighbours it does not touch. */
const UNSHARED = Uint8Array.from(PARTNERS, (partner) =>
  NEIGHBOURS.reduce(
    (bits, { x, y }, index) =>
      Math.abs(x - partner.x) > 1 || Math.abs(y - partner.y) > 1 ? bits | (1 << index) : bits,
    0,
  ),
);

const BIT_COUNTS = Uint8Array.from(range(256), bitCount);

export abstract class Prover {
  protected readonly stride: number;
  protected readonly around: Int32Array;
  protected readonly status: Uint8Array;
  /** For each place, its unknown neighbours as eight bits. */
  protected readonly unknown: Uint8Array;
  /** For each open place, its number less the proven mines beside it. */
  protected readonly missing: Int8Array;
  protected unknownCount = 0;
  protected minedCount = 0;
  private readonly partners: Int32Array;
  private readonly blankStatus: Uint8Array;
  private readonly blankUnknown: Uint8Array;
  /** Open places whose surroundings have changed: to be looked at alone, and then with each partner. */
  private readonly singles: number[] = [];
  private readonly pairs: number[] = [];
  private readonly waiting: Uint8Array;

  constructor(protected readonly size: Size) {
    const stride = size.width + MARGIN;
    const length = stride * (size.height + 2 * MARGIN) + 2 * MARGIN;
    this.stride = stride;
    this.around = Int32Array.from(NEIGHBOURS, ({ x, y }) => y * stride + x);
    this.partners = Int32Array.from(PARTNERS, ({ x, y }) => y * stride + x);
    this.status = new Uint8Array(length);
    this.unknown = new Uint8Array(length);
    this.waiting = new Uint8Array(length);
    this.missing = new Int8Array(length);
    this.blankStatus = new Uint8Array(length).fill(OUTSIDE);
    this.blankUnknown = new Uint8Array(length);
    for (let cell = 0; cell < size.width * size.height; cell++) {
      const place = this.placeOf(cell);
      this.blankStatus[place] = UNKNOWN;
      for (let side = 0; side < 8; side++)
        (this.blankUnknown[place - (this.around[side] as number)] as number) |= 1 << side;
    }
  }

  /** The neighbours `sides` of the number at `place` are mines, or safe. `partner` is the other number, if it took two. */
  protected abstract conclude(place: number, sides: number, mined: boolean, partner?: number): void;

  protected placeOf(cell: number): number {
    return cell + MARGIN * (Math.floor(cell / this.size.width) + this.stride + 1);
  }

  protected cellOf(place: number): number {
    const index = place - MARGIN * (this.stride + 1);
    return index - MARGIN * Math.floor(index / this.stride);
  }

  protected placesAt(place: number, sides: number): number[] {
    const places: number[] = [];
    for (let rest = sides; rest !== 0; rest &= rest - 1) places.push(place + (this.around[lowestBit(rest)] as number));
    return places;
  }

  protected forget(): void {
    this.status.set(this.blankStatus);
    this.unknown.set(this.blankUnknown);
    this.missing.fill(0);
    this.waiting.fill(0);
    this.singles.length = 0;
    this.pairs.length = 0;
    this.unknownCount = this.size.width * this.size.height;
    this.minedCount = 0;
  }

  protected markOpen(place: number, number: number): void {
    (this.missing[place] as number) += number;
    this.resolve(place, OPEN, 0);
    this.review(place);
  }

  protected markMined(place: number): void {
    this.minedCount++;
    this.resolve(place, MINED, 1);
  }

  /** Makes a proven mine unknown again. */
  protected unmark(place: number): void {
    this.status[place] = UNKNOWN;
    this.minedCount--;
    this.unknownCount++;
    for (let side = 0; side < 8; side++) {
      const neighbour = place - (this.around[side] as number);
      (this.unknown[neighbour] as number) |= 1 << side;
      (this.missing[neighbour] as number)++;
      this.review(neighbour);
    }
  }

  /** Puts an open place on the list of those to look at again. */
  protected review(place: number): void {
    if (this.status[place] !== OPEN || this.unknown[place] === 0 || (this.waiting[place] as number) & 1) return;
    (this.waiting[place] as number) |= 1;
    this.singles.push(place);
  }

  /** Draws conclusions, the simple ones first, until none is left. */
  protected prove(): void {
    const { singles, pairs, waiting, unknown, missing } = this;
    while (singles.length > 0 || pairs.length > 0) {
      const alone = singles.length > 0;
      const place = (alone ? singles : pairs).pop() as number;
      (waiting[place] as number) &= alone ? ~1 : ~2;
      const sides = unknown[place] as number;
      if (sides === 0) continue;
      if (!alone) this.compareWithPartners(place);
      else if (missing[place] === 0) this.conclude(place, sides, false);
      else if (missing[place] === BIT_COUNTS[sides]) this.conclude(place, sides, true);
      else this.awaitPartners(place);
    }
  }

  private awaitPartners(place: number): void {
    if ((this.waiting[place] as number) & 2) return;
    (this.waiting[place] as number) |= 2;
    this.pairs.push(place);
  }

  private resolve(place: number, status: number, mines: number): void {
    this.status[place] = status;
    this.unknownCount--;
    for (let side = 0; side < 8; side++) {
      const neighbour = place - (this.around[side] as number);
      (this.unknown[neighbour] as number) &= ~(1 << side);
      (this.missing[neighbour] as number) -= mines;
      this.review(neighbour);
    }
  }

  /** If one number lacks as many more mines than another as it has cells of its own, those are mines, and the other's own are safe. */
  private compareWithPartners(place: number): void {
    const { unknown, missing } = this;
    const sides = unknown[place] as number;
    for (let index = 0; index < UNSHARED.length; index++) {
      const partner = place + (this.partners[index] as number);
      const own = sides & (UNSHARED[index] as number);
      if (own === sides || this.status[partner] !== OPEN) continue;
      const theirs = (unknown[partner] as number) & (UNSHARED[UNSHARED.length - 1 - index] as number);
      const surplus = (missing[place] as number) - (missing[partner] as number);
      const ownAreMines = surplus === BIT_COUNTS[own];
      if ((own | theirs) === 0 || (!ownAreMines && -surplus !== BIT_COUNTS[theirs])) continue;
      const before = this.unknownCount;
      if (own !== 0) this.conclude(place, own, ownAreMines, partner);
      if (theirs !== 0) this.conclude(partner, theirs, !ownAreMines, place);
      if (this.unknownCount === before) continue;
      this.awaitPartners(place);
      return;
    }
  }
}
