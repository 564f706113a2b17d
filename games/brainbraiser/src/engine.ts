// What the command line and the benchmarks use.
export { greedyMove } from './ai/greedy.ts';
export { chooseMove, WEIGHT_SCALE } from './ai/levels.ts';
export { plainSearchMove } from './ai/plain-search.ts';
export { boardOfSeed, columnOf, legalMoves, type Position, rowOf } from './rules/board.ts';
export { parsePosition } from './rules/position-text.ts';
export { leaderOf, rules, type State } from './rules/rules.ts';
export { trainNetworks } from './training/self-play.ts';
