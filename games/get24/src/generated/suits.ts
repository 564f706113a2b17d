import { type Surface, spriteSheet } from '@retro/display';

// Made by `retro assets` from assets/suits.png. Edit that instead.
export const suits: readonly Surface[] = spriteSheet({
    frame: { width: 15, height: 13 },
    colours: {"a":0},
    rows: [
      '.......a.........aaaa...aaaa........aaa.............a.......',
      '......aaa.......aaaaaa.aaaaaa......aaaaa...........aaa......',
      '.....aaaaa.....aaaaaaaaaaaaaaa....aaaaaaa.........aaaaa.....',
      '...aaaaaaaaa...aaaaaaaaaaaaaaa....aaaaaaa........aaaaaaa....',
      '..aaaaaaaaaaa..aaaaaaaaaaaaaaa.....aaaaa........aaaaaaaaa...',
      '.aaaaaaaaaaaaa.aaaaaaaaaaaaaaa..aaa.aaa.aaa....aaaaaaaaaaa..',
      'aaaaaaaaaaaaaaa.aaaaaaaaaaaaa..aaaaaaaaaaaaa..aaaaaaaaaaaaa.',
      'aaaaaaaaaaaaaaa..aaaaaaaaaaa..aaaaaaaaaaaaaaa..aaaaaaaaaaa..',
      'aaaaaaaaaaaaaaa...aaaaaaaaa...aaaaaaaaaaaaaaa...aaaaaaaaa...',
      '.aaaaa.a.aaaaa.....aaaaaaa.....aaaaa.a.aaaaa.....aaaaaaa....',
      '..aaa..a..aaa.......aaaaa.......aaa..a..aaa.......aaaaa.....',
      '......aaa............aaa............aaa............aaa......',
      '....aaaaaaa...........a...........aaaaaaa...........a.......',
    ],
  });
