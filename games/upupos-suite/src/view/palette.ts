import type { Palette } from '@retro/display';

/** The sixteen text colours, loaded with softer shades. `darkGrey` is light enough to read on `black`. */
export const CONSOLE_PALETTE: Palette = [
  0x0c1024, 0x1e2a5c, 0x2fa36b, 0x2f9fb4, 0xc2404e, 0x9a62e8, 0xff9142, 0xc3cae0, 0x7c86ab, 0x5673dc, 0x6fe89a,
  0x62dcff, 0xff7080, 0xff86d2, 0xffd651, 0xffffff,
];
