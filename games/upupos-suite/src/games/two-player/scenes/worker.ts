import { expose } from 'comlink';
import type { Brain } from '../ai/brain.ts';
import type { BrainApi } from './screen.ts';

export function exposeBrain<State, Input>(brain: Brain<State, Input>): void {
  const api: BrainApi<State, Input> = {
    move: (state, level, seed) => brain(state, level, seed, () => performance.now()),
  };
  expose(api);
}
