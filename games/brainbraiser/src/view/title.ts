import type { Picture, Target } from '@retro/cabinet/contract';
import { centreOf, rect } from '@retro/core';
import { drawBevel, drawText, font8x8, TEXT_COLOURS, VGA_13H, VGA_PALETTE } from '@retro/display';
import { manifest } from '../manifest.ts';
import { nightSky } from './sky.ts';

const { black, blue, darkGrey, grey, lightBlue, white, yellow } = TEXT_COLOURS;

const TARGETS: readonly Target[] = [
  { id: 'play', label: 'Play', area: rect(100, 112, 120, 30) },
  { id: 'help', label: 'Help', area: rect(100, 150, 120, 30) },
];

export function createTitleView(): (lines: readonly string[], focus: string | undefined) => Picture {
  const sky = nightSky();
  const background = nightSky();
  return (lines, focus) => {
    background.restore(sky);
    const style = { font: font8x8, colour: white, align: 'centre', shadow: black } as const;
    drawText(background, manifest.title, 160, 36, { ...style, colour: yellow, scale: 2 });
    for (const [row, line] of lines.entries()) drawText(background, line, 160, 72 + 14 * row, style);
    for (const { id, label, area } of TARGETS) {
      background.fill(id === focus ? lightBlue : blue, area);
      drawBevel(background, area, grey, darkGrey);
      drawText(background, id === focus ? `▶ ${label} ◀` : label, centreOf(area).x, centreOf(area).y - 4, style);
    }
    return { mode: VGA_13H, palette: VGA_PALETTE, background, sprites: [], targets: TARGETS };
  };
}
