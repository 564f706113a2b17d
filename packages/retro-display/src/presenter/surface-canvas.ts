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

/** A surface in true colour, kept up to date by converting only what changed. */
export class SurfaceCanvas {
  readonly canvas: HTMLCanvasElement = document.createElement('canvas');
  private readonly context: CanvasRenderingContext2D;
  /** The surface's indices, listed when the palette first changes, so that a change elsewhere costs nothing. */
  private used: readonly number[] | undefined;
  private palette: Palette | undefined;

  /** An opaque canvas is copied instead of blended, and spares the browser keeping what it covers. */
  constructor(
    private readonly surface: Surface,
    opaque: boolean,
  ) {
    this.canvas.width = surface.width;
    this.canvas.height = surface.height;
    this.context = this.canvas.getContext('2d', { alpha: !opaque }) as CanvasRenderingContext2D;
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
    for (const area of areas) this.convert(area, lookUp);
    return areas.length > 0 ? areas.reduce((all, area) => union(all, area)) : undefined;
  }

  private looksDifferent(before: Uint32Array, after: Uint32Array): boolean {
    this.used ??= indicesIn(this.surface.pixels);
    return this.used.some((index) => before[index] !== after[index]);
  }

  private convert({ x, y, width, height }: Rect, lookUp: Uint32Array): void {
    const { pixels, width: stride } = this.surface;
    for (let top = y; top < y + height; top += BLOCK.height) {
      for (let left = x; left < x + width; left += BLOCK.width) {
        const across = Math.min(BLOCK.width, x + width - left);
        const down = Math.min(BLOCK.height, y + height - top);
        for (let row = 0; row < down; row++)
          convertRun(pixels, (top + row) * stride + left, across, lookUp, row * BLOCK.width);
        this.context.putImageData(block, left, top, 0, 0, across, down);
      }
    }
  }
}
