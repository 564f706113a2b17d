import { inset, rect } from '@retro/core';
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

/** A steel plate with its corners cut off. Large panels are riveted. */
export const plate = cached((width: number, height: number, finish: Finish): Surface => {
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
}, 96);

/** A plate with a label, as large as fits. */
export const labelledPlate = cached((label: string, width: number, height: number, finish: Finish): Surface => {
  const sprite = new Surface(width, height);
  sprite.draw(plate(width, height, finish), 0, 0);
  const colour = finish === 'focused' || finish === 'ready' || finish === 'key' ? INK.night : INK.white;
  const fitsLarge = textWidth(label, 2) <= width - 12 && height >= 28;
  const text = fitsLarge ? boldText(label, colour, 2) : plainText(label, colour, 1);
  sprite.draw(text, (width - text.width) / 2 + (fitsLarge ? 1 : 0), (height - text.height) / 2 + (fitsLarge ? 1 : 0));
  return sprite;
}, 128);

/** Tread plate between two hazard stripes. */
export const menuBackdrop = cached((width: number, height: number): Surface => {
  const surface = new Surface(width, height, INK.night);
  const stud = [new Surface(10, 10), new Surface(10, 10)];
  for (let step = 0; step < 8; step++) {
    stud[0]?.fill(INK.dusk, rect(step, step, 3, 2));
    stud[1]?.fill(INK.dusk, rect(7 - step, step, 3, 2));
  }
  for (let row = 0; row * 20 < height; row++) {
    for (let column = 0; column * 20 < width; column++) {
      surface.draw(stud[(row + column) % 2] as Surface, column * 20 + 5, row * 20 + 5);
    }
  }
  for (const top of [0, height - 6]) {
    surface.paint((x, y) => ((x + y) % 32 < 16 ? INK.gold : INK.black), rect(0, top, width, 6));
  }
  return surface;
}, 3);
