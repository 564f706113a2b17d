import type { Manifest } from '@retro/cabinet/contract';
import { VGA_TEXT } from '@retro/display';

export type Action = 'hint' | 'check';

export const manifest: Manifest<Action> = {
  id: 'get24',
  title: 'Get24',
  blurb: 'Four cards, four operators and a ticking clock. Make exactly 24, or call the bluff.',
  players: '1 player',
  origin: {
    authors: 'JasonSi',
    platform: 'MS-DOS',
    url: 'https://github.com/JasonSi/get24-asm',
    story: [
      'The original is a text program in x86 assembly. It asks how many seconds you want, deals four digits, and waits for an expression that makes 24, or for a 0 if you think that there is none. Its reference answers come from a table of 495 records of 16 bytes, which a Ruby script cut from a longer list.',
      'It reckoned in 8 bits and threw remainders away, so 8÷(3−8÷3) was wrong and some near misses were right. Its table called eight solvable hands unsolvable, and it noticed that time was up only when you pressed Enter.',
      'The remake keeps the flow, the messages and the table, mended. It reckons in exact fractions, and adds cards, a live clock, numbers up to 13, hints, a difficulty rating and a streak mode.',
    ],
  },
  mode: VGA_TEXT,
  actions: {
    hint: { label: 'Hint', keys: ['KeyH'], pad: ['button3'], contexts: ['menu'] },
    check: { label: 'Check the answer (Enter does too)', keys: [], pad: ['button2'], contexts: ['menu'] },
  },
  typedCharacters: /[-+*/()=x×÷\d]/i,
  help: [
    {
      heading: 'How to play',
      paragraphs: [
        'Make 24 with + − × ÷ and brackets, using each of the four numbers exactly once. Fractions along the way are fine: 8÷(3−8÷3) is 24.',
        'Type the answer and press Enter, or build it from the cards and keys. If you think that the hand has no solution, answer 0.',
      ],
    },
    {
      heading: 'Streak',
      paragraphs: [
        'Solve as many hands as you can. You start with 90 seconds, and each hand adds 15. A hint or a false 0 costs 15.',
      ],
    },
  ],
  dailies: [{ id: 'get24', title: 'The 24 hand' }],
};
