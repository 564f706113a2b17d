import type { Manifest } from '@retro/cabinet/contract';
import { VGA_TEXT } from '@retro/display';
import { ACTIONS, type Action } from './games/actions.ts';
import { GAMES } from './games/catalog.ts';

export const manifest: Manifest<Action> = {
  id: 'upupos-suite',
  title: 'UpUpOS',
  blurb: 'A small, friendly operating system: a shell, files, processes, a calendar, a calculator and five games.',
  players: '1–2 players',
  origin: {
    authors: 'the UpUpOS project',
    platform: 'A hobby operating system, 2021',
    url: 'https://github.com/Wizard23333/UpUpOS',
    story: [
      'UpUpOS was a hobby operating system, built on the teaching system Orange’S. It booted to a grey 80×25 shell with a process manager, a file manager, a calendar, a calculator and five games played by typing coordinates.',
      'The remake keeps every command and adds colour, history, completion and text that can be clicked. Files are saved as they change, the calculator is exact, and each game has a drawn board.',
    ],
  },
  mode: VGA_TEXT,
  actions: ACTIONS,
  typedCharacters: /[.\dqr]/i,
  help: [
    {
      heading: 'The shell',
      paragraphs: [
        'Type a command and press Enter, or click or tap anything in light blue. “home” shows what there is, and “man cal” explains a command.',
        'Up and Down recall earlier lines, Tab completes a word, and Ctrl+C leaves a program. Scroll with the wheel, a finger, Page Up and Page Down, or Shift with Up and Down.',
      ],
    },
  ],
  tiles: GAMES.map(({ id, title, blurb }) => ({ id, title, blurb, query: `open=${id}` })),
  dailies: GAMES.filter(({ daily }) => daily).map(({ id, title }) => ({ id, title, query: `open=${id}` })),
};
