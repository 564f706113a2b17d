export { mostMines } from './rules/field.ts';
export { Minelayer } from './rules/generator.ts';
