export { cellAt, PatternBoard, pointOf } from './ai/board.ts';
export { GomokuEngine } from './ai/engine.ts';
export { GomocupBrain } from './ai/gomocup.ts';
export { stonesIn } from './ai/levels.ts';
export { originalMove } from './ai/original.ts';
export { MAKES_FIVE } from './ai/patterns.ts';
export { isOver, pointAt, rules, SIZE, type State, turnIn, winnerOf } from './rules/rules.ts';
