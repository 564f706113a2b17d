import type { Rect } from '@retro/core';
import { type Palette, TRANSPARENT } from '../palette.ts';
import type { Surface } from '../surface.ts';

const lookUps = new WeakMap<Palette, Uint32Array>();

/** Each palette index as the four bytes of a canvas pixel. */
function lookUpOf(palette: Palette): Uint32Array {
  let lookUp = lookUps.get(palette);
  if (!lookUp) {
    const bytes = new DataView(new ArrayBuffer(256 * 4));
    palette.forEach((colour, index) => {
      if (index !== TRANSPARENT) bytes.setUint32(4 * index, colour * 256 + 255);
    });
    lookUp = new Uint32Array(bytes.buffer);
    lookUps.set(palette, lookUp);
  }
  return lookUp;
}

/** A function of its own, because engines optimise a short, hot one far sooner than a long loop. */
function convertRun(
  pixels: Uint8Array,
  colours: Uint32Array,
  used: Uint8Array,
  lookUp: Uint32Array,
  start: number,
  length: number,
): void {
  for (let offset = start; offset < start + length; offset++) {
    const index = pixels[offset] as number;
    colours[offset] = lookUp[index] as number;
    used[index] = 1;
  }
}

/** A surface in true colour, kept up to date by converting only what changed. */
export class SurfaceCanvas {
  readonly canvas: HTMLCanvasElement = document.createElement('canvas');
  private readonly context: CanvasRenderingContext2D;
  private readonly image: ImageData;
  private readonly colours: Uint32Array;
  /** The indices that have been shown, so that a palette change elsewhere costs nothing. */
  private readonly used = new Uint8Array(256);
  private lookUp: Uint32Array | undefined;

  constructor(private readonly surface: Surface) {
    this.canvas.width = surface.width;
    this.canvas.height = surface.height;
    this.context = this.canvas.getContext('2d') as CanvasRenderingContext2D;
    this.image = this.context.createImageData(surface.width, surface.height);
    this.colours = new Uint32Array(this.image.data.buffer);
  }

  update(palette: Palette): void {
    const before = this.lookUp;
    const lookUp = lookUpOf(palette);
    const recoloured =
      before !== lookUp && (!before || this.used.some((used, index) => used && before[index] !== lookUp[index]));
    this.lookUp = lookUp;
    const changed = this.surface.takeDirty();
    for (const area of recoloured ? [this.surface.bounds] : changed) this.convert(area, lookUp);
  }

  private convert({ x, y, width, height }: Rect, lookUp: Uint32Array): void {
    const { pixels, width: stride } = this.surface;
    for (let row = y; row < y + height; row++) {
      convertRun(pixels, this.colours, this.used, lookUp, row * stride + x, width);
    }
    this.context.putImageData(this.image, 0, 0, x, y, width, height);
  }
}
