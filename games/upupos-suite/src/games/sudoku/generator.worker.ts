import { expose } from 'comlink';
import { deal } from './rules/game.ts';

const api = { deal };

export type SudokuWorker = typeof api;

expose(api);
