import { itemAt, range, type Size } from '@retro/core';
import { cellsWith, counted } from '../../shared/rules/cells.ts';
import { CLEAR, neighboursOf } from './field.ts';
import { MINED, Prover } from './prover.ts';
import { FLAG, type Input, isOpen, type State } from './rules.ts';

export interface Hint {
  readonly text: string;
  /** The move that it advises. */
  readonly input: Input & readonly ['open' | 'flag', number];
  readonly mined: boolean;
  /** The cells that it proves, and the numbers that prove them. */
  readonly cells: readonly number[];
  readonly numbers: readonly number[];
}

interface Proof {
  readonly mined: boolean;
  readonly cells: readonly number[];
  readonly numbers: readonly number[];
  readonly reason: string;
}

export function placeOf({ width }: Size, cell: number): string {
  return `row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}`;
}

/** Proves mines from the open numbers until it comes to a safe cell. It trusts no flag, and sees no mine. */
class Explainer extends Prover {
  /** In the order they were found. */
  readonly proofs: Proof[] = [];

  constructor(private readonly state: State) {
    super(state.deal);
    this.forget();
    const open = range(state.cells.length).filter((cell) => isOpen(state, cell));
    // The prover looks at the last first, and the hint should be near where the player is working.
    const distance = (cell: number): number =>
      Math.abs(this.rowOf(cell) - this.rowOf(state.last)) +
      Math.abs((cell % state.deal.width) - (state.last % state.deal.width));
    for (const cell of open.sort((one, other) => distance(other) - distance(one)))
      this.markOpen(this.placeOf(cell), Number(state.cells[cell]));
    this.prove();
  }

  get provenMines(): number[] {
    return range(this.state.cells.length).filter((cell) => this.status[this.placeOf(cell)] === MINED);
  }

  protected conclude(place: number, sides: number, mined: boolean, partner?: number): void {
    const places = this.placesAt(place, sides);
    const numbers = (partner === undefined ? [place] : [place, partner]).map((source) => this.cellOf(source));
    const reason =
      partner === undefined ? this.singleReason(place, mined) : this.pairReason(place, partner, places.length, mined);
    this.proofs.push({ mined, cells: places.map((proven) => this.cellOf(proven)), numbers, reason });
    if (mined) for (const proven of places) this.markMined(proven);
  }

  private rowOf(cell: number): number {
    return Math.floor(cell / this.size.width);
  }

  private nameOf(place: number): string {
    const cell = this.cellOf(place);
    return `${this.state.cells[cell]} at ${placeOf(this.size, cell)}`;
  }

  private singleReason(place: number, mined: boolean): string {
    const mines = this.state.cells[this.cellOf(place)] === '1' ? 'mine' : 'mines';
    return `The ${this.nameOf(place)} ${mined ? 'has nowhere else for' : 'already has'} its ${mines}`;
  }

  private pairReason(place: number, partner: number, cells: number, mined: boolean): string {
    const lacking = itemAt(this.missing, place);
    const [own, other] = [this.nameOf(place), this.nameOf(partner)];
    return mined
      ? `The ${own} lacks ${counted(lacking, 'mine')}, and only ${lacking - cells} can be beside the ${other}`
      : `The ${other} puts ${counted(lacking, 'mine')} beside the ${own}: all that it lacks`;
  }
}

/** The earliest proof of an unflagged mine that this one leans on, or else this one. */
function firstUnshown(state: State, proofs: readonly Proof[], proof: Proof): Proof {
  const around = proof.numbers.flatMap((cell) => neighboursOf(state.deal, cell));
  const needed = proofs
    .slice(0, proofs.indexOf(proof))
    .find(({ mined, cells }) => mined && cells.some((cell) => around.includes(cell) && state.cells[cell] !== FLAG));
  return needed ? firstUnshown(state, proofs, needed) : proof;
}

function hintOf(state: State, { mined, cells, numbers, reason }: Proof): Hint {
  const cell = cells.find((candidate) => state.cells[candidate] !== FLAG) ?? itemAt(cells, 0);
  const misflagged = !mined && state.cells[cell] === FLAG;
  const verdict = mined ? 'is a mine' : misflagged ? 'is safe: its flag is wrong' : 'is safe';
  const text = `${reason}. So ${placeOf(state.deal, cell)} ${verdict}.`;
  return { text, input: [mined || misflagged ? 'flag' : 'open', cell], mined, cells, numbers };
}

/** For a game in progress, whose mines are laid. */
export function hintFor(state: State): Hint {
  const { proofs, provenMines } = new Explainer(state);
  const safe = proofs.find(({ mined }) => !mined);
  if (safe) return hintOf(state, firstUnshown(state, proofs, safe));
  const hiddenSafe = cellsWith(state.layout, CLEAR).filter((cell) => !isOpen(state, cell));
  if (provenMines.length === state.deal.count) {
    const unflagged = proofs.find(({ cells }) => cells.some((cell) => state.cells[cell] !== FLAG));
    return hintOf(
      state,
      unflagged ?? { mined: false, cells: hiddenSafe, numbers: [], reason: 'Every mine is accounted for' },
    );
  }
  const nearOpen = hiddenSafe.find((cell) =>
    neighboursOf(state.deal, cell).some((neighbour) => isOpen(state, neighbour)),
  );
  const reason = 'No number or pair of numbers proves a cell safe, and this hint has peeked';
  return hintOf(state, { mined: false, cells: [nearOpen ?? itemAt(hiddenSafe, 0)], numbers: [], reason });
}
