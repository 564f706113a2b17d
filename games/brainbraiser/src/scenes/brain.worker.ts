import { SearchBudget } from '@retro/core';
import { expose } from 'comlink';
import { chooseMove, hintFor } from '../ai/levels.ts';
import type { Level, State } from '../rules/rules.ts';

const budgetOf = (milliseconds: number): SearchBudget => SearchBudget.ofTime(milliseconds, () => performance.now());

const brain = {
  move: (state: State, level: Level, milliseconds: number): number => chooseMove(state, level, budgetOf(milliseconds)),
  hint: (state: State, milliseconds: number): number => hintFor(state, budgetOf(milliseconds)),
};

export type Brain = typeof brain;

expose(brain);
