// What the CLI uses. Nothing here imports the generated table, so it can be made from nothing.
export { allHands, HIGHEST_CARD } from '../rules/hands.ts';
export { formatTerm } from '../rules/notation.ts';
export { solve } from '../rules/solver.ts';
export { buildTable, buildVerbatimTable } from './build.ts';
export { MAX_SOURCE_BYTES, writeSource } from './source.ts';
export { verifyTable } from './verify.ts';
