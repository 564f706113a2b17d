import { itemAt, type Point, Random, range, SearchBudget } from '@retro/core';
import { type Brain, MASTER_MILLISECONDS } from '../../two-player/ai/brain.ts';
import { type Input, POINTS, placeOf, pointAt, SIZE, type State, sideOfMove, turnIn } from '../rules/rules.ts';
import { GomokuEngine, type Stone } from './engine.ts';
import { originalMove } from './original.ts';

/** These do not search. They play one of their first `choices` ideas or, at the rate of `lapses`, any nearby point. */
const GLANCING = {
  beginner: { lapses: 0.6, choices: 6 },
  easy: { lapses: 0.3, choices: 5 },
  medium: { lapses: 0, choices: 2 },
} as const;
const HARD_NODES = 3000;

let engine: GomokuEngine | undefined;

export function stonesIn({ stones }: State): Stone[] {
  return stones.map((point, index) => ({ ...placeOf(point), side: sideOfMove(index) }));
}

/** The empty points next to a stone. */
function pointsBeside({ stones }: State): number[] {
  const taken = stones.map(placeOf);
  const touches = ({ x, y }: Point): boolean =>
    taken.some((stone) => Math.abs(stone.x - x) <= 1 && Math.abs(stone.y - y) <= 1);
  return range(POINTS).filter((point) => !stones.includes(point) && touches(placeOf(point)));
}

export const chooseMove: Brain<State, Input> = (state, level, seed, clock) => {
  if (level === 'upupos') return originalMove(state);
  engine ??= new GomokuEngine(SIZE);
  const [stones, side, random] = [stonesIn(state), turnIn(state), new Random(seed)];
  const ideas = engine.candidates(stones, side);
  if (ideas.length === 1) return pointAt(itemAt(ideas, 0));
  // Any second stone beside the first is sound, and games then differ.
  if (stones.length <= 2) return random.pick(pointsBeside(state));
  if (level !== 'hard' && level !== 'master') {
    const { lapses, choices } = GLANCING[level];
    return random.fraction() < lapses
      ? random.pick(pointsBeside(state))
      : pointAt(random.pick(ideas.slice(0, choices)));
  }
  const budget =
    level === 'master' ? SearchBudget.ofTime(MASTER_MILLISECONDS, clock) : SearchBudget.ofNodes(HARD_NODES);
  return pointAt(engine.bestMove(stones, side, budget)?.move ?? itemAt(ideas, 0));
};
