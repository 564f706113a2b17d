import type { Manifest } from '@retro/cabinet/contract';
import { VGA_13H } from '@retro/display';
import { MODES } from './rules/course.ts';
import { MEDAL_SCORES } from './rules/medals.ts';

export type Action = 'flap' | 'again';

export const DAILY = 'flappy';

const [classicMedals, pipesMedals] = MODES.map((mode) => Object.values(MEDAL_SCORES[mode]).join(', '));

export const manifest: Manifest<Action> = {
  id: 'flappy',
  title: 'Flappy',
  blurb: 'One button, one puffin, and a coast full of towers. Fly from noon into the night.',
  players: '1 player',
  origin: {
    authors: 'Mohammad Moein Arabi and Mohammad Ali Aghayani, Shahid Beheshti University',
    platform: 'DOS, with an STM32 controller',
    story: [
      'The original ran in VGA mode 13h. Any key made a bird flap past rectangles of random size, and the score rose with every cycle. A home-made controller on the serial port added a push button, and showed the score on a character LCD.',
      'The remake keeps the equations, the rectangles and the serial protocol. It adds the puffin and its coast, paired pipes, medals, ghosts and a daily course. The controller works through Web Serial, and there is one on the screen for everyone who has not built it.',
    ],
  },
  mode: VGA_13H,
  actions: {
    flap: {
      label: 'Flap (any free key does too)',
      keys: ['Space'],
      pad: ['button0', 'button1', 'button2', 'button3', 'button4', 'button5', 'button6', 'button7', 'up'],
      contexts: ['play'],
      anyKey: true,
    },
    again: { label: 'Fly again', keys: ['KeyR'], pad: ['button2', 'button3'], contexts: ['menu'], anyKey: true },
  },
  dailies: [{ id: DAILY, title: 'Flappy course' }],
  help: [
    {
      heading: 'How to play',
      paragraphs: [
        'Press any key, click or tap to flap. The run ends when the puffin hits something, or leaves the sky at the top or the bottom. Only its body counts: beak, wings and tail may brush past.',
        'In Classic the score rises all the time. In Pipes each gap is a point. The pace rises for the first minute and a half.',
      ],
    },
    {
      heading: 'Medals and ghosts',
      paragraphs: [
        `Bronze, silver, gold and platinum come at ${classicMedals} in Classic, and at ${pipesMedals} in Pipes. A medal on the daily course keeps your streak going.`,
        'When you fly a course again, the ghost of your best run on it flies with you.',
      ],
    },
    {
      heading: 'The controller',
      paragraphs: [
        'The original came with a push button and an LCD on a serial port. "Controller" puts one on the screen, and "Connect controller" opens a real one. Its button flaps and starts a run, and its LCD shows the score in tens.',
      ],
    },
  ],
};
