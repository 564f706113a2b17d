import { centreOf, inset, itemAt, range, rect } from '@retro/core';
import { cached, Surface } from '@retro/display';
import { paintIcon, paintNumber } from '../../shared/view/figures.ts';
import { BLACK, shade, tone, WHITE } from '../../shared/view/palette.ts';
import { disc, grown, paintShape, path, placed, polygon, roundedBox, strokes } from '../../shared/view/shapes.ts';

/** A digit is an open cell. */
export type Face = 'hidden' | 'flag' | 'wrongFlag' | 'mine' | 'exploded' | `${number}`;

const NUMBER_INKS = [
  tone('blue', 0.45),
  tone('green', 0.3),
  tone('red', 0.45),
  tone('purple', 0.3),
  tone('orange', 0.3),
  tone('cyan', 0.3),
  tone('grey', 0.1),
  tone('grey', 0.45),
];

function paintCover(surface: Surface, odd: boolean): void {
  const size = surface.width;
  const lightness = odd ? 0.5 : 0.55;
  const lip = Math.max(2, Math.round(size / 12));
  paintShape(surface, roundedBox(rect(0, 0, size - 1, size - 1), size / 8), tone('blue', lightness - 0.22));
  paintShape(surface, roundedBox(rect(0, 0, size - 1, size - 1 - lip), size / 8), (x, y) =>
    shade('blue', lightness + (y < lip / 2 ? 0.2 : 0.07 - (0.1 * y) / size), x, y),
  );
}

function paintFlag(surface: Surface): void {
  const size = surface.width;
  const at = (...numbers: number[]) => placed(path(...numbers), { x: size / 2 - 0.5, y: size * 0.45 }, size / 20);
  const pole = strokes([at(-3.5, -6, -3.5, 6), at(-5.5, 6, -0.5, 6)], size / 12);
  const cloth = polygon(at(-3, -6.4, 6.4, -2.6, -3, 1.2));
  for (const part of [pole, cloth]) paintShape(surface, grown(part, size / 24), tone('blue', 0.08));
  paintShape(surface, cloth, (x, y) => shade(y < size * 0.33 ? 'yellow' : 'orange', 0.58, x, y));
  paintShape(surface, pole, WHITE);
}

function paintMine(surface: Surface): void {
  const size = surface.width;
  const centre = centreOf(surface.bounds);
  const spikes = range(4).map((turn) => {
    const [x, y] = [Math.cos((turn * Math.PI) / 4), Math.sin((turn * Math.PI) / 4)];
    return placed(path(-x, -y, x, y), centre, size * 0.33);
  });
  const shine = { x: size * 0.42, y: size * 0.41 };
  paintShape(surface, strokes(spikes, size / 11), BLACK);
  paintShape(surface, disc(centre, size * 0.26), (x, y) =>
    shade('grey', 0.42 - (1.4 * Math.hypot(x - shine.x, y - shine.y)) / size, x, y),
  );
  paintShape(surface, disc(shine, size / 18), WHITE);
}

/** `odd` alternates like a chessboard's squares, which helps the eye along a row. */
export const tileSurface: (face: Face, size: number, odd: boolean) => Surface = cached(
  (face: Face, size: number, odd: boolean) => {
    const covered = face === 'hidden' || face === 'flag' || face === 'wrongFlag';
    const surface = new Surface(size, size, covered ? tone('blue', 0.1) : tone('paper', 0.55));
    const centre = { x: (size - 1) / 2, y: (size - 1) / 2 };
    if (covered) paintCover(surface, odd);
    else
      surface.fill(
        face === 'exploded' ? tone('red', 0.55) : tone('paper', odd ? 0.8 : 0.9),
        rect(0, 0, size - 1, size - 1),
      );
    if (face === 'flag' || face === 'wrongFlag') paintFlag(surface);
    if (face === 'wrongFlag') {
      paintShape(surface, roundedBox(surface.bounds, 0), tone('red', 0.3), 0.6);
      paintIcon(surface, 'cross', centre, size * 0.75, WHITE);
    }
    if (face === 'mine' || face === 'exploded') paintMine(surface);
    if (Number(face) > 0) paintNumber(surface, face, centre, size * 0.5, itemAt(NUMBER_INKS, Number(face) - 1), 0.22);
    return surface;
  },
);

/** A cover on its way off a cell. */
export const looseCover: (size: number) => Surface = cached((size: number) => {
  const surface = new Surface(size, size);
  paintCover(surface, false);
  return surface;
});

/** What a hint says of a cell: a tick for safe, a flag for a mine. */
export const verdictBadge: (size: number, mined: boolean) => Surface = cached((size: number, mined: boolean) => {
  const surface = new Surface(size, size);
  paintShape(surface, roundedBox(surface.bounds, size / 6), WHITE);
  paintShape(surface, roundedBox(inset(surface.bounds, 2), size / 8), tone(mined ? 'red' : 'green', 0.45));
  paintIcon(surface, mined ? 'flag' : 'tick', centreOf(surface.bounds), size * 0.5, WHITE);
  return surface;
});
