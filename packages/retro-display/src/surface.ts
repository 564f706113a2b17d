import { intersection, type Rect, rect } from '@retro/core';
import { DirtyRectangles } from './dirty-rectangles.ts';
import { TRANSPARENT } from './palette.ts';

/** A function of its own, because engines optimise a short, hot one far sooner than a long loop. */
function drawRun(source: Uint8Array, from: number, target: Uint8Array, to: number, length: number): void {
  for (let step = 0; step < length; step++) {
    const colour = source[from + step] as number;
    if (colour !== TRANSPARENT) target[to + step] = colour;
  }
}

/** A byte per pixel, at `width * y + x`. Backgrounds and sprites are both surfaces. Drawing is clipped. */
export class Surface {
  readonly pixels: Uint8Array;
  readonly bounds: Rect;
  private readonly dirty = new DirtyRectangles();
  /** Spares the book-keeping while all of the surface is waiting to be shown anyway. */
  private allDirty = true;

  constructor(
    readonly width: number,
    readonly height: number,
    colour: number = TRANSPARENT,
  ) {
    this.pixels = new Uint8Array(width * height).fill(colour);
    this.bounds = rect(0, 0, width, height);
  }

  copy(): Surface {
    const copy = new Surface(this.width, this.height, 0);
    copy.pixels.set(this.pixels);
    return copy;
  }

  /** Code that writes to `pixels` itself reports where. */
  markDirty(area: Rect = this.bounds): void {
    if (this.allDirty) return;
    const visible = intersection(area, this.bounds);
    if (!visible) return;
    if (visible.width === this.width && visible.height === this.height) this.allDirty = true;
    else this.dirty.add(visible);
  }

  get isDirty(): boolean {
    return this.allDirty || !this.dirty.isEmpty;
  }

  takeDirty(): Rect[] {
    const parts = this.dirty.take();
    const taken = this.allDirty ? [this.bounds] : parts;
    this.allDirty = false;
    return taken;
  }

  /** Outside the surface everything is transparent. */
  get(x: number, y: number): number {
    return x < 0 || x >= this.width ? TRANSPARENT : (this.pixels[this.width * y + x] ?? TRANSPARENT);
  }

  set(x: number, y: number, colour: number): void {
    if (x < 0 || x >= this.width || y < 0 || y >= this.height) return;
    this.pixels[this.width * Math.floor(y) + Math.floor(x)] = colour;
    if (!this.allDirty) this.dirty.add(rect(Math.floor(x), Math.floor(y), 1, 1));
  }

  fill(colour: number, area: Rect = this.bounds): void {
    const visible = this.claim(area);
    if (!visible) return;
    for (let y = visible.y; y < visible.y + visible.height; y++) {
      const start = this.width * y + visible.x;
      this.pixels.fill(colour, start, start + visible.width);
    }
  }

  /** Colours each pixel of an area by a function of its place. `TRANSPARENT` leaves a pixel as it is. */
  paint(colourAt: (x: number, y: number) => number, area: Rect = this.bounds): void {
    const visible = this.claim(area);
    if (!visible) return;
    for (let y = visible.y; y < visible.y + visible.height; y++) {
      for (let x = visible.x; x < visible.x + visible.width; x++) {
        const colour = colourAt(x, y);
        if (colour !== TRANSPARENT) this.pixels[this.width * y + x] = colour;
      }
    }
  }

  /** Draws another surface over this one, but for its transparent pixels. */
  draw(source: Surface, left: number, top: number): void {
    const area = rect(Math.round(left), Math.round(top), source.width, source.height);
    const visible = this.claim(area);
    if (!visible) return;
    for (let y = visible.y; y < visible.y + visible.height; y++) {
      const from = source.width * (y - area.y) + visible.x - area.x;
      drawRun(source.pixels, from, this.pixels, this.width * y + visible.x, visible.width);
    }
  }

  /** Puts back an area from a backdrop of the same size. */
  restore(backdrop: Surface, area: Rect = this.bounds): void {
    const visible = this.claim(area);
    if (!visible) return;
    for (let y = visible.y; y < visible.y + visible.height; y++) {
      const start = this.width * y + visible.x;
      this.pixels.set(backdrop.pixels.subarray(start, start + visible.width), start);
    }
  }

  /** The whole pixels of an area that lie on the surface, marked as changed. */
  private claim({ x, y, width, height }: Rect): Rect | undefined {
    const whole = rect(Math.round(x), Math.round(y), Math.round(width), Math.round(height));
    const visible = intersection(whole, this.bounds);
    if (visible) this.markDirty(visible);
    return visible;
  }
}
