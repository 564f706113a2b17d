import { type Rect, range, union } from '@retro/core';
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

/** Every surface is converted through this one buffer, a block at a time: fresh memory is dearer than the work. */
const BLOCK = { width: 1280, height: 96 } as const;
const block = new ImageData(BLOCK.width, BLOCK.height);
const blockColours = new Uint32Array(block.data.buffer);

/** A function of its own, because engines optimise a short, hot one far sooner than a long loop. */
function convertRun(pixels: Uint8Array, from: number, length: number, lookUp: Uint32Array, to: number): void {
  const colours = blockColours;
  for (let step = 0; step < length; step++) colours[to + step] = lookUp[pixels[from + step] as number] as number;
}

function indicesIn(pixels: Uint8Array): number[] {
  const found = new Uint8Array(256);
  for (let offset = 0; offset < pixels.length; offset++) found[pixels[offset] as number] = 1;
  return range(256).filter((index) => found[index]);
}

/** Up to this size, making an image anew costs little. */
const MAX_BITMAP_PIXELS = 64_000;
const bitmapMaker = new OffscreenCanvas(1, 1).getContext('2d', {
  willReadFrequently: true,
}) as OffscreenCanvasRenderingContext2D;

/** A surface in true colour. A large one is a canvas, updated in parts; a small one a bitmap, which draws faster. */
export class SurfaceImage {
  image!: HTMLCanvasElement | ImageBitmap;
  private readonly context: CanvasRenderingContext2D | undefined;
  /** The surface's indices, listed when the palette first changes, so that a change elsewhere costs nothing. */
  private used: readonly number[] | undefined;
  private palette: Palette | undefined;

  /** An opaque canvas is copied instead of blended, and spares the browser keeping what it covers. */
  constructor(
    private readonly surface: Surface,
    opaque: boolean,
  ) {
    const { width, height } = surface;
    if (!opaque && width * height <= MAX_BITMAP_PIXELS) return;
    this.image = Object.assign(document.createElement('canvas'), { width, height });
    this.context = this.image.getContext('2d', { alpha: !opaque }) as CanvasRenderingContext2D;
  }

  /** Tells around which part it has changed. */
  update(palette: Palette): Rect | undefined {
    if (palette === this.palette && !this.surface.isDirty) return undefined;
    const before = this.palette && lookUpOf(this.palette);
    const lookUp = lookUpOf(palette);
    const changed = this.surface.takeDirty();
    if (changed.length > 0) this.used = undefined;
    this.palette = palette;
    const recoloured = before !== lookUp && (!before || this.looksDifferent(before, lookUp));
    const areas = recoloured ? [this.surface.bounds] : changed;
    if (areas.length === 0) return undefined;
    if (this.context) for (const area of areas) this.convert(this.context, area, lookUp);
    else this.remake(lookUp);
    return areas.reduce((all, area) => union(all, area));
  }

  /** A bitmap's memory would otherwise wait for the garbage collector, which does not feel its size. */
  release(): void {
    if (this.image instanceof ImageBitmap) this.image.close();
  }

  private remake(lookUp: Uint32Array): void {
    const { width, height, bounds } = this.surface;
    Object.assign(bitmapMaker.canvas, { width, height });
    this.convert(bitmapMaker, bounds, lookUp);
    this.release();
    this.image = bitmapMaker.canvas.transferToImageBitmap();
  }

  private looksDifferent(before: Uint32Array, after: Uint32Array): boolean {
    this.used ??= indicesIn(this.surface.pixels);
    return this.used.some((index) => before[index] !== after[index]);
  }

  private convert(context: CanvasImageData, { x, y, width, height }: Rect, lookUp: Uint32Array): void {
    const { pixels, width: stride } = this.surface;
    for (let top = y; top < y + height; top += BLOCK.height) {
      for (let left = x; left < x + width; left += BLOCK.width) {
        const across = Math.min(BLOCK.width, x + width - left);
        const down = Math.min(BLOCK.height, y + height - top);
        for (let row = 0; row < down; row++)
          convertRun(pixels, (top + row) * stride + left, across, lookUp, row * BLOCK.width);
        context.putImageData(block, left, top, 0, 0, across, down);
      }
    }
  }
}
