import { itemAt, range, type Size } from '@retro/core';
import { TRANSPARENT } from './palette.ts';
import { Surface } from './surface.ts';

/** A new sprite whose pixels come from a function of their place. */
export function paintSprite({ width, height }: Size, colourAt: (x: number, y: number) => number): Surface {
  const sprite = new Surface(width, height);
  sprite.paint(colourAt);
  return sprite;
}

/** A sheet as `retro assets` writes it: a character a pixel, and the palette index of each character. */
export interface SheetData {
  readonly frame: Size;
  readonly colours: Readonly<Record<string, number>>;
  readonly rows: readonly string[];
}

/** The frames of a sheet, in reading order. */
export function spriteSheet({ frame, colours, rows }: SheetData): Surface[] {
  const across = itemAt(rows, 0).length / frame.width;
  return range((across * rows.length) / frame.height).map((index) => {
    const left = (index % across) * frame.width;
    const top = Math.floor(index / across) * frame.height;
    return paintSprite(frame, (x, y) => colours[itemAt(rows, top + y).charAt(left + x)] ?? TRANSPARENT);
  });
}

/** Swaps the colours that the table names. */
export function recoloured(sprite: Surface, swaps: Readonly<Record<number, number>>): Surface {
  return paintSprite(sprite, (x, y) => swaps[sprite.get(x, y)] ?? sprite.get(x, y));
}

export function mirrored(sprite: Surface): Surface {
  return paintSprite(sprite, (x, y) => sprite.get(sprite.width - 1 - x, y));
}

export function scaled(sprite: Surface, scaleX: number, scaleY = scaleX): Surface {
  const width = Math.max(1, Math.round(sprite.width * scaleX));
  const height = Math.max(1, Math.round(sprite.height * scaleY));
  const result = new Surface(width, height);
  const columns = Int32Array.from(range(width), (x) => ((x + 0.5) * sprite.width) / width);
  const { pixels } = result;
  for (let y = 0; y < height; y++) {
    const row = sprite.width * Math.floor(((y + 0.5) * sprite.height) / height);
    for (let x = 0; x < width; x++) pixels[width * y + x] = sprite.pixels[row + (columns[x] as number)] as number;
  }
  return result;
}

/** Turned clockwise about its centre, on a square that holds it at any angle. */
export function rotated(sprite: Surface, radians: number): Surface {
  const side = 2 * Math.ceil(Math.hypot(sprite.width, sprite.height) / 2);
  const [sine, cosine] = [Math.sin(radians), Math.cos(radians)];
  return paintSprite({ width: side, height: side }, (x, y) => {
    const [across, down] = [x + 0.5 - side / 2, y + 0.5 - side / 2];
    return sprite.get(
      Math.floor(across * cosine + down * sine + sprite.width / 2 + 1e-6),
      Math.floor(down * cosine - across * sine + sprite.height / 2 + 1e-6),
    );
  });
}

/** With a one-pixel outline, and so two pixels larger each way. */
export function outlined(sprite: Surface, colour: number): Surface {
  const result = new Surface(sprite.width + 2, sprite.height + 2);
  const { pixels, width } = result;
  for (let offset = 0; offset < sprite.pixels.length; offset++) {
    if (sprite.pixels[offset] === TRANSPARENT) continue;
    const corner = offset + 2 * Math.floor(offset / sprite.width);
    for (let row = corner; row <= corner + 2 * width; row += width) {
      pixels[row] = colour;
      pixels[row + 1] = colour;
      pixels[row + 2] = colour;
    }
  }
  result.draw(sprite, 1, 1);
  return result;
}
