import type { VideoMode } from './modes.ts';
import type { Palette } from './palette.ts';
import { Surface } from './surface.ts';

export interface Sprite {
  readonly surface: Surface;
  /** The top left corner. Fractions move smoothly on a screen that is scaled up. */
  readonly x: number;
  readonly y: number;
}

/** All that is on the screen. The background sets its size, and the mode the shape of its pixels. */
export interface Frame {
  readonly mode: VideoMode;
  readonly palette: Palette;
  readonly background: Surface;
  /** From back to front. */
  readonly sprites: readonly Sprite[];
}

export function spriteCentredAt(surface: Surface, x: number, y: number): Sprite {
  return { surface, x: x - surface.width / 2, y: y - surface.height / 2 };
}

/** The frame on one surface, as a screenshot needs it. */
export function flatten({ background, sprites }: Frame): Surface {
  const surface = new Surface(background.width, background.height, 0);
  surface.draw(background, 0, 0);
  for (const sprite of sprites) surface.draw(sprite.surface, sprite.x, sprite.y);
  return surface;
}
