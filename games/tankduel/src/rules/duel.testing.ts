import { Random } from '@retro/core';
import type { Arena, Wall } from './arena.ts';
import { DEFAULT_COLOURS } from './colours.ts';
import type { Deal } from './deal.ts';
import { COMPASS } from './headings.ts';
import { MAPS } from './maps.ts';
import { rules } from './rules.ts';
import type { Event, State } from './state.ts';
import { inputOf } from './tank.ts';

export function pose(x: number, y: number, heading: (typeof COMPASS)[number]) {
  return { x, y, heading: COMPASS.indexOf(heading) };
}

export function dealOf(changes: Partial<Deal> = {}): Deal {
  const deal = {
    arena: MAPS[0],
    difficulty: 'normal',
    firstTo: 1,
    colours: DEFAULT_COLOURS,
    opponent: 'human',
    seed: 1,
  };
  return { ...deal, ...changes } as Deal;
}

/** A duel whose countdown is over. */
export function fight(starts: Arena['starts'], walls: Wall[] = [], changes: Partial<Deal> = {}): State {
  return { ...rules.start(dealOf({ arena: { name: 'Test', terrain: 'dirt', walls, starts }, ...changes })), tick: 0 };
}

/** The state after both players have held their buttons for some ticks. Events are added to `heard`. */
export function hold(from: State, ticks: number, first = 0, second = 0, heard: Event[] = []): State {
  let state = from;
  for (let tick = 0; tick < ticks; tick++) {
    const step = rules.step(state, inputOf(first, second));
    heard.push(...step.events);
    state = step.state;
  }
  return state;
}

/** Inputs that are held for a while, as people hold them. */
export function buttonMasher(seed: number): () => number {
  const random = new Random(seed);
  let input = 0;
  return () => {
    if (random.fraction() < 0.08) input = random.integer(0, 1023);
    return input;
  };
}
