import { freshSeed, Thinker } from '@retro/cabinet';
import type { Seed } from '@retro/core';
import type { Dealer } from '../../shared/rules/game.ts';
import type { Options } from '../../shared/rules/settings.ts';
import type { SudokuWorker } from '../generator.worker.ts';
import { deal as dealHere } from '../rules/game.ts';
import type { Deal } from '../rules/rules.ts';

let thinker: Thinker<SudokuWorker> | undefined;

/** The worker's code is fetched only now, since the first frame needs none of it. */
function dealInWorker(options: Options, seed: Seed): Promise<Deal | undefined> {
  thinker ??= new Thinker<SudokuWorker>(import('../generator.worker.ts?worker&inline'));
  return thinker.ask((api) => api.deal(options, seed));
}

/** One puzzle of each harder level is made ahead, so that a new game never waits for a hard one. */
const spares = new Map<string, Deal>();

/** Whatever has the worker. A deal takes it over from restocking, and never the other way round. */
let job: object | undefined;

export async function restock(levels: readonly string[]): Promise<void> {
  if (job) return;
  const own = {};
  job = own;
  for (const level of levels.filter((name) => name !== 'easy' && !spares.has(name))) {
    const spare = await dealInWorker({ level }, freshSeed());
    if (job !== own) return;
    if (spare) spares.set(level, spare);
  }
  job = undefined;
}

/** A numbered seed is a fresh one, and any spare will do for it. A day's seed is text. */
export const deal: Dealer<Deal> = (options, seed) => {
  const level = options.level ?? '';
  // Quicker than starting the worker, which a first visit would have to wait for.
  if (level === 'easy') return dealHere(options, seed);
  const spare = typeof seed === 'number' ? spares.get(level) : undefined;
  if (spare) {
    spares.delete(level);
    return spare;
  }
  const own = {};
  job = own;
  return dealInWorker(options, seed).finally(() => {
    if (job === own) job = undefined;
  });
};
