import { type Surface, spriteSheet } from '@retro/display';

// Made by `retro assets` from assets/digits.png. Edit that instead.
export const digits: readonly Surface[] = spriteSheet({
    frame: { width: 15, height: 11 },
    colours: {"a":4,"b":5},
    rows: [
      '...abbbbbbba.........bbbb........abbbbbbba......abbbbbbb............abbb.....bbbbbbbbbbba......bbbbbbba...bbbbbbbbbbbbb.....bbbbbbb........bbbbbbb..................................abbb.......bbba',
      '..bbbbbbbbbbb......bbbbbb.......bbbbbbbbbbb....bbbbbbbbbbb.........bbbbb.....bbbbbbbbbbb.....bbbbbbbbbb...bbbbbbbbbbbbb...bbbbbbbbbbb....bbbbbbbbbbb................................bbbbb.....bbbbb',
      '.bbbba...abbbb...bbbbbbbb......bbbba...abbbb..bbbba...bbbbb.......bbbbbb....abbba...........bbbba.................bbbba..abbbb...bbbba..bbbbb...bbbbb................................bbbbb...bbbbb.',
      '.bbbb.....bbbb...bbbabbbb......bbba.....bbbb...aa.....abbbb......bbbbbbb....abbbbaaaa......bbbbbaaaa.............abbbb...abbbb...bbbba..bbbb.....bbbb........bb.......................abbbbbbbbba..',
      '.bbba.....abbb.......bbbb..............bbbbb.......bbbbbbb......bbbbbbbb....bbbbbbbbbbba...bbbbbbbbbbb...........bbbb.....bbbbbbbbbbb...bbbb.....bbbb........bb.........................bbbbbbb....',
      '.bbba.....abbb.......bbbb............abbbba.......abbbbbbb....abbbb.bbbb....abbbbaabbbbba..bbbbbbabbbbba........bbbb......bbbbbbbbbbb...abbbbbabbbbbb....bbbbbbbbbb.....bbbbbbbbbb.......bbbbb.....',
      '.bbba.....abbb.......bbbb...........bbbbb............abbbbb..abbbbbabbbbba...........bbbb..bbbb.....bbbb.......bbbbb.....bbbbb...bbbbb....bbbbbbbbbbb........bb.........................bbbbbbb....',
      '.bbbb.....bbbb.......bbbb.........bbbbba......aaa......bbbb..bbbbbbbbbbbbba.aaa......bbbb..bbbb.....bbbb.......bbbb......bbbb.....bbbb......aaaabbbbb........bb.......................abbbbbbbbba..',
      '.bbbba...abbbb.......bbbb.......abbbbb.......abbbb....abbbb..aaaaaaabbbbba..bbbba...abbbb..bbbbb...bbbbb......bbbb.......bbbba...abbbb.........abbbb.................................bbbbb...bbbbb.',
      '..bbbbbbbbbbb........bbbb......bbbbbbbbbbbbb..bbbbbbbbbbbb..........bbbb....abbbbbbbbbbb....bbbbbbbbbbb......bbbba........bbbbbbbbbbb....bbbbbbbbbb.................................bbbbb.....bbbbb',
      '...abbbbbbba.........abbb......bbbbbbbbbbbbb....abbbbbbba...........abbb......abbbbbbb........bbbbbbb........bbbb..........abbbbbbba.....abbbbbbb...................................abbb.......bbba',
    ],
  });
