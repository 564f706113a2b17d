export { LEVELS } from './rules/deduction.ts';
export { generatePuzzle } from './rules/generator.ts';
export { parseGrid } from './rules/grid.ts';
export { solve } from './rules/solver.ts';
