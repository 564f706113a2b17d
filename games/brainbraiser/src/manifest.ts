import type { Manifest } from '@retro/cabinet/contract';
import { VGA_13H } from '@retro/display';

export type Action = 'moveLeft' | 'moveRight';

export const manifest: Manifest<Action> = {
  id: 'brainbraiser',
  title: 'Brainbraiser',
  blurb: 'Catch the falling stars. Three misses end the night.',
  players: '1 player',
  origin: { authors: 'the Retro Arcade project', platform: 'Browser', story: ['A new game for the arcade.'] },
  mode: VGA_13H,
  actions: {
    moveLeft: { label: 'Move left', keys: ['ArrowLeft', 'KeyA'], pad: ['left'], contexts: ['play'] },
    moveRight: { label: 'Move right', keys: ['ArrowRight', 'KeyD'], pad: ['right'], contexts: ['play'] },
  },
  help: [{ heading: 'How to play', paragraphs: ['Move the basket under each star. Three misses end the game.'] }],
};
