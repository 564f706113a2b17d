import { clamp, range } from '@retro/core';
import { padded } from '../system/layout.ts';
import { FLAT_LOGO } from '../system/panel.ts';
import { type Colour, inked, type Line, type Room } from '../system/text.ts';

export const BOOT_MILLISECONDS = 1900;

const DOTS = 28;

/** The cuff, then the hand. */
const THUMBS_UP = [
  '            ▄██▄        ',
  '           ▄████        ',
  '         ▄█████▀        ',
  '        ▄██████▄▄▄▄▄▄▄  ',
  '█████ ▄████████████████ ',
  '█████ █████████████▄▄▄▄ ',
  '█████ █████████████▀▀▀▀ ',
  '█████ ████████████████  ',
  '██▄██ ▀███████████▄▄▄   ',
  '▀▀▀▀▀    ▀▀▀▀▀▀▀▀▀▀▀▀   ',
];
const CUFF_WIDTH = 6;

/** The screen at a moment (0 to 1) of the boot: a thumb rises over the logo while a row of dots fills. */
export function bootPicture(progress: number, { columns, rows }: Room): Line[] {
  const risen = Math.round(THUMBS_UP.length * clamp(0.1 + progress * 2, 0, 1));
  const skin: Colour = progress > 0.5 && progress < 0.56 ? 'white' : 'yellow';
  const hand = THUMBS_UP.map((_, row) => {
    const text = THUMBS_UP[row - THUMBS_UP.length + risen] ?? '';
    return [inked('lightBlue', text.slice(0, CUFF_WIDTH)), inked(skin, text.slice(CUFF_WIDTH))];
  });
  const lit = Math.round(DOTS * clamp(progress * 1.15, 0, 1));
  const picture: Line[] = [
    ...hand,
    '',
    ...FLAT_LOGO,
    [inked('lightGreen', '■'.repeat(lit)), inked('darkGrey', '·'.repeat(DOTS - lit))],
    '',
    [inked('darkGrey', 'Any key or tap skips')],
  ];
  const above = range(Math.max(0, (rows - picture.length) >> 1)).map(() => '');
  return [...above, ...picture.slice(-rows).map((line) => padded(line, columns, 'centre'))];
}
