export { DraughtsAdviser } from './ai/adviser.ts';
export { DraughtsEngine } from './ai/engine.ts';
export { perft } from './rules/moves.ts';
export { formatMove, parseFen } from './rules/notation.ts';
export { endOf, type Move, type Variant } from './rules/position.ts';
export { movesIn, rules, type State } from './rules/rules.ts';
export { squaresOf } from './rules/squares.ts';
