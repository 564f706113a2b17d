/** Milliseconds from any fixed start. Handed in, because rules and engines read no clock. */
export type Clock = () => number;

/** How long a search may go on: by the clock, or by a count of nodes for repeatable tests. */
export class SearchBudget {
  nodes = 0;
  /** Stays true once the budget has run out. */
  spent = false;

  private constructor(
    private readonly usedAt: (nodes: number) => number,
    private readonly checkEvery: number,
  ) {}

  /** Reads the clock once in `checkEvery` nodes, which must be a power of two. */
  static ofTime(milliseconds: number, clock: Clock, checkEvery = 256): SearchBudget {
    const start = clock();
    return new SearchBudget(() => (clock() - start) / milliseconds, checkEvery);
  }

  static ofNodes(limit: number): SearchBudget {
    return new SearchBudget((nodes) => nodes / limit, 1);
  }

  /** The share that is gone, from 0; 1 or more when all of it is. */
  get used(): number {
    return this.usedAt(this.nodes);
  }

  /** Counts a node, and tells whether the search must stop. */
  visit(): boolean {
    if ((++this.nodes & (this.checkEvery - 1)) === 0 && this.used >= 1) this.spent = true;
    return this.spent;
  }
}
