import type { Manifest } from '@retro/cabinet/contract';
import { AMIGA_PAL_HIRES } from '@retro/display';
import { english } from './words/english.ts';

export type Action = 'slideLeft' | 'slideRight' | 'slideUp' | 'slideDown' | 'take' | 'undo' | 'hint';

const SLIDE = { contexts: ['play'], repeats: true } as const;

export const manifest: Manifest<Action> = {
  id: 'brainbraiser',
  title: 'Brain Braiser',
  blurb: 'A duel of numbers: your pick decides their choices, and one X can steal the whole lead.',
  players: '1–2 players',
  origin: {
    authors: 'Lutz Großhennig',
    platform: 'Amiga 500, 1990',
    url: 'https://github.com/LutzGrosshennig/amiga-brain-braiser',
    story: [
      'Two players shared one cursor on a green grid of 156 numbers, in eight colours and against a clock of eight seconds. Its author left out a high-score list on purpose, since a total says more about the deal than about the player.',
      'The Amiga simply took the highest number in its column, and to make up for that, an X gave it ten points and swapped nothing. That opponent is here unchanged, beside three that play fair.',
      'The remake adds mouse and touch, an untimed mode with undo and hints, and German. It mends two faults: player 2 falling below zero no longer resets player 1, and the last row counts when a column runs out.',
    ],
  },
  mode: AMIGA_PAL_HIRES,
  actions: {
    slideLeft: { ...SLIDE, label: 'Player 1 left', keys: ['KeyA', 'ArrowLeft'], pad: ['left'] },
    slideRight: { ...SLIDE, label: 'Player 1 right', keys: ['KeyD', 'ArrowRight'], pad: ['right'] },
    slideUp: { ...SLIDE, label: 'Player 2 up', keys: ['ArrowUp', 'KeyW'], pad: ['up'] },
    slideDown: { ...SLIDE, label: 'Player 2 down', keys: ['ArrowDown', 'KeyS'], pad: ['down'] },
    take: { label: 'Take the cell', keys: ['Space', 'Enter'], pad: ['button0'], contexts: ['play'] },
    undo: { label: 'Undo', keys: ['KeyU'], pad: ['button2'], contexts: ['play', 'menu'] },
    hint: { label: 'Hint', keys: ['KeyH'], pad: ['button3'], contexts: ['play'] },
  },
  help: english.rules.map(({ heading, text }) => ({ heading, paragraphs: [text] })),
};
