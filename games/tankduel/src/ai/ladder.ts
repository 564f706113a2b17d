import { itemAt, range } from '@retro/core';
import { forBoth, type Pair, type Player } from '../rules/arena.ts';
import { DEFAULT_COLOURS } from '../rules/colours.ts';
import { type Deal, DIFFICULTIES } from '../rules/deal.ts';
import { MAPS } from '../rules/maps.ts';
import { randomMap } from '../rules/random-map.ts';
import { rules } from '../rules/rules.ts';
import type { State } from '../rules/state.ts';
import { inputOf } from '../rules/tank.ts';
import { Computer } from './computer.ts';
import type { Skill } from './skills.ts';

export { SKILLS } from './skills.ts';

const MINUTE = 3600;

export interface Standing {
  readonly won: number;
  readonly lost: number;
  readonly drawn: number;
  /** These are played on for another minute, and count as won, lost or drawn if they end in it. */
  readonly overAMinute: number;
}

/** The state at the hit, or after `limit` ticks without one. */
export function playRound(deal: Deal, skills: Pair<Skill>, limit: number): State {
  const drivers = forBoth((player) => new Computer(deal.arena, player, skills[player], `${deal.seed} ${player}`));
  let state = rules.start(deal);
  while (!state.outcome && state.tick < limit) {
    state = rules.step(state, inputOf(drivers[0].buttons(state), drivers[1].buttons(state))).state;
  }
  return state;
}

/** Seeded rounds that go through every map and a random one, from both starts, at every difficulty. */
export function contest(challenger: Skill, holder: Skill, rounds: number, firstSeed = 0): Standing {
  const standing = { won: 0, lost: 0, drawn: 0, overAMinute: 0 };
  for (const round of range(rounds)) {
    const seed = firstSeed + round;
    const seat = (round % 2) as Player;
    const deal: Deal = {
      arena: MAPS[round % (MAPS.length + 1)] ?? randomMap(seed),
      difficulty: itemAt(DIFFICULTIES, Math.floor(round / 2) % DIFFICULTIES.length),
      firstTo: 1,
      colours: DEFAULT_COLOURS,
      opponent: 'human',
      seed,
    };
    const { outcome, tick } = playRound(deal, seat === 0 ? [challenger, holder] : [holder, challenger], 2 * MINUTE);
    if (tick > MINUTE) standing.overAMinute++;
    if (outcome) standing[outcome.winner === 'draw' ? 'drawn' : outcome.winner === seat ? 'won' : 'lost']++;
  }
  return standing;
}
