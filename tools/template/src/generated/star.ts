import { type Surface, spriteSheet } from '@retro/display';

// Made by `retro assets` from assets/star.png. Edit that instead.
export const star: readonly Surface[] = spriteSheet({
    frame: { width: 9, height: 9 },
    colours: {"a":14,"b":15},
    rows: [
      '....a........a....',
      '....a........a....',
      '...aaa......aaa...',
      'aaaabaaaaaaaaaaaaa',
      '.aabbbaa..aaaaaaa.',
      '..aabaa....aaaaa..',
      '..aaaaa....aaaaa..',
      '.aaa.aaa..aaa.aaa.',
      '.a.....a..a.....a.',
    ],
  });
