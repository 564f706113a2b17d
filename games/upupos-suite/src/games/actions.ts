import type { Actions } from '@retro/input';

export type Action = 'undo' | 'redo' | 'hint' | 'second' | 'newGame';

export const ACTIONS: Actions<Action> = {
  undo: { label: 'Undo', keys: ['KeyU', 'KeyZ'], pad: ['button4'], contexts: ['menu'], repeats: true },
  redo: { label: 'Redo', keys: ['KeyY'], pad: ['button5'], contexts: ['menu'], repeats: true },
  hint: { label: 'Hint', keys: ['KeyH'], pad: ['button3'], contexts: ['menu'] },
  second: { label: 'Flag, or pencil marks', keys: ['KeyF'], pad: ['button2'], contexts: ['menu'] },
  newGame: { label: 'New game', keys: ['KeyN'], pad: ['button8'], contexts: ['menu'] },
};
