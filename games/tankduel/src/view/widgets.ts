import { inset, range, rect } from '@retro/core';
import { cached, drawBevel, Surface, strokeRect, TRANSPARENT, textWidth } from '@retro/display';
import { boldText, plainText } from './lettering.ts';
import { INK } from './palette.ts';

const FINISHES = {
  panel: { face: INK.dusk, light: INK.slate, shade: INK.navy, edge: INK.black },
  well: { face: INK.night, light: INK.black, shade: INK.navy, edge: INK.dusk },
  button: { face: INK.slate, light: INK.steel, shade: INK.navy, edge: INK.night },
  focused: { face: INK.gold, light: INK.cream, shade: INK.orange, edge: INK.night },
  outlined: { face: INK.navy, light: INK.gold, shade: INK.gold, edge: INK.gold },
  quiet: { face: INK.navy, light: INK.slate, shade: INK.dusk, edge: INK.night },
  ready: { face: INK.green, light: INK.white, shade: 0x02, edge: INK.night },
  key: { face: INK.silver, light: INK.white, shade: INK.grey, edge: INK.night },
} as const;

export type Finish = keyof typeof FINISHES;

const CORNER = 4;
const STUD_SPACING = 20;

/** A steel plate with its corners cut off. Large panels are riveted. */
function paintPlate(width: number, height: number, finish: Finish): Surface {
  const { face, light, shade, edge } = FINISHES[finish];
  const sprite = new Surface(width, height, face);
  strokeRect(sprite, sprite.bounds, edge, 2);
  drawBevel(sprite, inset(sprite.bounds, 2), light, shade, 2);
  for (let across = 0; across < CORNER + 2; across++) {
    for (let down = 0; across + down < CORNER + 2; down++) {
      const colour = across + down < CORNER - 1 ? TRANSPARENT : edge;
      for (const x of [across, width - 1 - across]) for (const y of [down, height - 1 - down]) sprite.set(x, y, colour);
    }
  }
  for (const x of finish === 'panel' && height > 100 ? [9, width - 13] : []) {
    for (const y of [9, height - 13]) drawBevel(sprite, rect(x, y, 4, 4), INK.steel, INK.black, 2);
  }
  return sprite;
}

export const plate = cached(paintPlate, 96);

/** A plate with a label, as large as fits. */
export const labelledPlate = cached((label: string, width: number, height: number, finish: Finish): Surface => {
  const sprite = paintPlate(width, height, finish);
  const colour = finish === 'focused' || finish === 'ready' || finish === 'key' ? INK.night : INK.white;
  const fitsLarge = textWidth(label, 2) <= width - 12 && height >= 28;
  const text = fitsLarge ? boldText(label, colour, 2) : plainText(label, colour, 1);
  sprite.draw(text, (width - text.width) / 2 + (fitsLarge ? 1 : 0), (height - text.height) / 2 + (fitsLarge ? 1 : 0));
  return sprite;
}, 128);

/** Tread plate between two hazard stripes. */
export const menuBackdrop = cached((width: number, height: number): Surface => {
  const band = new Surface(width, 2 * STUD_SPACING, INK.night);
  const studs = new Surface(2 * STUD_SPACING, 2 * STUD_SPACING);
  for (const stud of range(4)) {
    const [left, top] = [5 + STUD_SPACING * (stud % 2), 5 + STUD_SPACING * (stud >> 1)];
    for (const step of range(8))
      studs.fill(INK.dusk, rect(left + (stud % 3 === 0 ? step : 7 - step), top + step, 3, 2));
  }
  for (let left = 0; left < width; left += studs.width) band.draw(studs, left, 0);
  const surface = new Surface(width, height);
  for (let start = 0; start < surface.pixels.length; start += band.pixels.length) {
    surface.pixels.set(band.pixels.subarray(0, surface.pixels.length - start), start);
  }
  for (const top of [0, height - 6]) {
    surface.paint((x, y) => ((x + y) % 32 < 16 ? INK.gold : INK.black), rect(0, top, width, 6));
  }
  return surface;
}, 3);
