import type { Manifest } from '@retro/cabinet/contract';
import { SVGA_103H } from '@retro/display';
import type { Actions } from '@retro/input';

export const CONTROLS = ['forward', 'back', 'left', 'right', 'fire'] as const;
export type Control = (typeof CONTROLS)[number];
export type Action = `${Control}${1 | 2}` | 'rematch';

export function actionOf(control: Control, player: 0 | 1): Action {
  return `${control}${player === 0 ? 1 : 2}`;
}

const first = { player: 0, contexts: ['play'] } as const;
const second = { player: 1, contexts: ['play'] } as const;

const actions: Actions<Action> = {
  forward1: { ...first, label: 'Player 1 forward', keys: ['KeyW'], pad: ['up', 'button7'] },
  back1: { ...first, label: 'Player 1 back', keys: ['KeyS'], pad: ['down', 'button6'] },
  left1: { ...first, label: 'Player 1 left', keys: ['KeyA'], pad: ['left'] },
  right1: { ...first, label: 'Player 1 right', keys: ['KeyD'], pad: ['right'] },
  fire1: { ...first, label: 'Player 1 fire', keys: ['Space'], pad: ['button0'] },
  forward2: { ...second, label: 'Player 2 forward', keys: ['ArrowUp'], pad: ['up', 'button7'] },
  back2: { ...second, label: 'Player 2 back', keys: ['ArrowDown'], pad: ['down', 'button6'] },
  left2: { ...second, label: 'Player 2 left', keys: ['ArrowLeft'], pad: ['left'] },
  right2: { ...second, label: 'Player 2 right', keys: ['ArrowRight'], pad: ['right'] },
  fire2: { ...second, label: 'Player 2 fire', keys: ['Enter', 'NumpadEnter'], pad: ['button0'] },
  rematch: { label: 'Rematch', keys: ['KeyR'], pad: ['button3'], contexts: ['play', 'menu'] },
};

export const manifest: Manifest<Action> = {
  id: 'tankduel',
  title: 'Tank Duel',
  blurb: 'Two tanks, one hit, and shells that rebound. Outwit a friend or the computer.',
  players: '1–2 players',
  origin: {
    authors: '楊修旻 and 黃鈺善',
    platform: 'MS-DOS, 2020',
    url: 'https://github.com/shinco0327/uProcessor_Game',
    story: [
      'Two students at National Taiwan University of Science and Technology made the original for DOS, in 800×600 with 256 colours. It took over the keyboard interrupt, so that two players could hold keys at once.',
      'This remake keeps its four maps, its paint shop and its pace. It adds smooth driving, exact rebounds, a computer opponent, more maps and a replay of the deciding shot.',
    ],
  },
  mode: SVGA_103H,
  actions,
  help: [
    {
      heading: 'How to play',
      paragraphs: [
        'One hit destroys a tank, and your own shell is as deadly as the other’s. Two hits at the same moment are a draw.',
        'A tap turns your tank by 45°; hold to keep turning. A shell rebounds from walls and the edge: never on Easy, once on Normal, 3 times on Hard and 5 times on Expert. With the muzzle against a wall, a shell bursts harmlessly.',
      ],
    },
    {
      heading: 'Mouse and touch',
      paragraphs: [
        'Player 1 can also point: hold on the field to drive there, and click or tap to turn that way and fire. Against the computer, both players’ keys drive your tank.',
      ],
    },
    {
      heading: 'Paint shop',
      paragraphs: [
        'Both players paint at once. Left and right choose a part, forward and back its colour, and fire means ready. Import and Export read and write the original’s GAMEDATA.TXT.',
      ],
    },
  ],
};
