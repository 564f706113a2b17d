import { type Point, range } from '@retro/core';
import { cached, fillPolygon, paintSprite, Surface, TRANSPARENT } from '@retro/display';
import { FIRE, GLEAM, INK, shade } from './palette.ts';

/** Outlines as x, y, x, y… in a cell 100 wide and 120 high. Any after the first are holes. */
// biome-ignore format: one letter a line
const LETTERS: Readonly<Record<string, readonly (readonly number[])[]>> = {
  T: [[0, 0, 100, 0, 100, 32, 67, 32, 67, 120, 33, 120, 33, 32, 0, 32]],
  A: [[0, 120, 0, 26, 26, 0, 74, 0, 100, 26, 100, 120, 67, 120, 67, 90, 33, 90, 33, 120], [33, 62, 33, 38, 41, 30, 59, 30, 67, 38, 67, 62]],
  N: [[0, 120, 0, 0, 32, 0, 68, 58, 68, 0, 100, 0, 100, 120, 68, 120, 32, 62, 32, 120]],
  K: [[0, 0, 33, 0, 33, 44, 62, 0, 100, 0, 61, 58, 100, 120, 62, 120, 33, 74, 33, 120, 0, 120]],
  D: [[0, 0, 74, 0, 100, 26, 100, 94, 74, 120, 0, 120], [33, 30, 59, 30, 67, 38, 67, 82, 59, 90, 33, 90]],
  U: [[0, 0, 33, 0, 33, 82, 41, 90, 59, 90, 67, 82, 67, 0, 100, 0, 100, 94, 74, 120, 26, 120, 0, 94]],
  E: [[0, 0, 100, 0, 100, 30, 33, 30, 33, 46, 82, 46, 82, 74, 33, 74, 33, 90, 100, 90, 100, 120, 0, 120]],
  L: [[0, 0, 33, 0, 33, 88, 100, 88, 100, 120, 0, 120]],
};
const ADVANCE = 112;
const CELL_HEIGHT = 120;
const MARGIN = 4;

/** A word in armour plate. Its face is painted in the colours that cycle. */
export const logoWord = cached((word: string, scale: number): Surface => {
  const depth = Math.round(13 * scale);
  const bevel = Math.max(2, Math.round(4 * scale));
  const size = {
    width: Math.ceil((word.length * ADVANCE - 12) * scale) + 2 * MARGIN,
    height: Math.ceil(CELL_HEIGHT * scale) + depth + 2 * MARGIN,
  };
  const faces = new Surface(size.width, size.height);
  [...word].forEach((letter, place) => {
    LETTERS[letter]?.forEach((outline, index) => {
      const corners = range(outline.length / 2).map(
        (corner): Point => ({
          x: MARGIN + (place * ADVANCE + (outline[2 * corner] ?? 0)) * scale,
          y: MARGIN + (outline[2 * corner + 1] ?? 0) * scale,
        }),
      );
      fillPolygon(faces, corners, index === 0 ? 1 : TRANSPARENT);
    });
  });
  const isFace = (x: number, y: number): boolean => faces.get(x, y) === 1;
  const solid = paintSprite(size, (x, y) => {
    if (isFace(x, y)) {
      if (!isFace(x, y - bevel) || !isFace(x - bevel, y)) return shade(FIRE, isFace(x, y + bevel) ? 6 : 4);
      if (!isFace(x, y + bevel) || !isFace(x + bevel, y)) return shade(FIRE, 2);
      return shade(GLEAM, Math.floor((x + 1.2 * y) / (15 * scale)) % GLEAM.length);
    }
    for (let up = 1; up <= depth; up++) if (isFace(x, y - up)) return shade(FIRE, up < depth / 2 ? 1 : 0);
    return TRANSPARENT;
  });
  const isSolid = (x: number, y: number): boolean => solid.get(x, y) !== TRANSPARENT;
  return paintSprite(size, (x, y) => {
    if (isSolid(x, y)) return solid.get(x, y);
    const isEdge = isSolid(x - 3, y - 3) || isSolid(x + 3, y - 3) || isSolid(x - 3, y + 3) || isSolid(x + 3, y + 3);
    return isEdge ? INK.night : TRANSPARENT;
  });
}, 4);
