import { type Rect, union } from '@retro/core';

const MAX_RECTANGLES = 24;

/** One more rectangle costs about as much to upload as this many pixels do to convert. */
const PIXELS_WORTH_A_RECTANGLE = 512;

function areaOf({ width, height }: Rect): number {
  return width * height;
}

/** The parts of a surface that changed, as a few rectangles that cover them all. */
export class DirtyRectangles {
  private rectangles: Rect[] = [];

  get isEmpty(): boolean {
    return this.rectangles.length === 0;
  }

  add(changed: Rect): void {
    let cheapest: { index: number; merged: Rect; waste: number } | undefined;
    for (const [index, known] of this.rectangles.entries()) {
      const merged = union(known, changed);
      if (areaOf(merged) === areaOf(known)) return;
      const waste = areaOf(merged) - areaOf(known) - areaOf(changed);
      if (!cheapest || waste < cheapest.waste) cheapest = { index, merged, waste };
    }
    if (cheapest && (cheapest.waste <= PIXELS_WORTH_A_RECTANGLE || this.rectangles.length === MAX_RECTANGLES)) {
      this.rectangles.splice(cheapest.index, 1);
      this.add(cheapest.merged);
    } else {
      this.rectangles.push(changed);
    }
  }

  /** Hands over what changed since the last call. */
  take(): Rect[] {
    const taken = this.rectangles;
    this.rectangles = [];
    return taken;
  }
}
