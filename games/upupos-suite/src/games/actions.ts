import type { Actions } from '@retro/input';

export type Action = never;

export const ACTIONS: Actions<Action> = {};
