import { AMIGA_PAL_HIRES, amigaPalette, type Frame, type Palette, type Sprite, type Surface } from '@retro/display';

/** The same as in assets/sheets.json. */
const PALETTE: Palette = amigaPalette([
  0x001, 0x113, 0x236, 0x46a, 0x9bd, 0xfff, 0x079, 0x2de, 0xa50, 0xfc2, 0x412, 0xb35, 0xf9a, 0x83d, 0x2b6, 0x426,
]);

export const BLACK = 0;
export const NAVY = 1;
export const SLATE = 2;
export const STEEL = 3;
export const PALE = 4;
export const WHITE = 5;
export const TEAL = 6;
export const CYAN = 7;
export const AMBER = 8;
export const YELLOW = 9;
export const WINE = 10;
export const RED = 11;
export const PINK = 12;
export const VIOLET = 13;
export const GREEN = 14;
export const PLUM = 15;

export const PLAYER_COLOURS = [
  { bright: CYAN, dark: TEAL },
  { bright: YELLOW, dark: AMBER },
] as const;

export function frameOf(background: Surface, sprites: readonly Sprite[]): Frame {
  return { mode: AMIGA_PAL_HIRES, palette: PALETTE, background, sprites };
}
