import { clamp, inset, itemAt, lerp, type Point, type Rect, rect } from '@retro/core';
import { TRANSPARENT } from './palette.ts';
import type { Surface } from './surface.ts';

/** A frame that is lit from the top left. Swap the colours for a sunken one. */
export function drawBevel(surface: Surface, area: Rect, light: number, shade: number, thickness = 1): void {
  for (let ring = 0; ring < thickness; ring++) {
    const { x, y, width, height } = inset(area, ring);
    surface.fill(light, rect(x, y, width, 1));
    surface.fill(light, rect(x, y, 1, height));
    surface.fill(shade, rect(x + 1, y + height - 1, width - 1, 1));
    surface.fill(shade, rect(x + width - 1, y + 1, 1, height - 1));
  }
}

export function strokeRect(surface: Surface, area: Rect, colour: number, thickness = 1): void {
  drawBevel(surface, area, colour, colour, thickness);
}

export function fillRoundedRect(surface: Surface, area: Rect, colour: number, radius: number): void {
  const core = inset(area, radius);
  const top = Math.round(area.y);
  for (let y = top; y < top + Math.round(area.height); y++) {
    const beyond = y + 0.5 - clamp(y + 0.5, core.y, core.y + core.height);
    if (Math.abs(beyond) > radius) continue;
    const reach = Math.sqrt(radius * radius - beyond * beyond);
    const left = Math.ceil(core.x - reach - 0.5);
    surface.fill(colour, rect(left, y, Math.floor(core.x + core.width + reach + 0.5) - left, 1));
  }
}

/** The ellipse that fits an area. */
export function fillEllipse(surface: Surface, area: Rect, colour: number): void {
  surface.paint((x, y) => {
    const across = (2 * (x + 0.5 - area.x)) / area.width - 1;
    const down = (2 * (y + 0.5 - area.y)) / area.height - 1;
    return across * across + down * down <= 1 ? colour : TRANSPARENT;
  }, area);
}

export function fillCircle(surface: Surface, centre: Point, radius: number, colour: number): void {
  fillEllipse(surface, rect(centre.x - radius, centre.y - radius, 2 * radius, 2 * radius), colour);
}

/** Both ends are drawn. */
export function drawLine(surface: Surface, from: Point, to: Point, colour: number): void {
  const steps = Math.ceil(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1));
  for (let step = 0; step <= steps; step++) {
    surface.set(Math.round(lerp(from.x, to.x, step / steps)), Math.round(lerp(from.y, to.y, step / steps)), colour);
  }
}

/** Fills by the even-odd rule, so a polygon may be concave. */
export function fillPolygon(surface: Surface, corners: readonly Point[], colour: number): void {
  const heights = corners.map((corner) => corner.y);
  const bottom = Math.min(surface.height, Math.max(...heights));
  for (let y = Math.max(0, Math.floor(Math.min(...heights))); y < bottom; y++) {
    const middle = y + 0.5;
    const crossings = corners
      .flatMap((from, index) => {
        const to = itemAt(corners, (index + 1) % corners.length);
        if (from.y > middle === to.y > middle) return [];
        return [Math.round(lerp(from.x, to.x, (middle - from.y) / (to.y - from.y)))];
      })
      .sort((first, second) => first - second);
    for (let index = 0; index < crossings.length; index += 2) {
      const left = itemAt(crossings, index);
      surface.fill(colour, rect(left, y, itemAt(crossings, index + 1) - left, 1));
    }
  }
}

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** The colour of a pixel that lies part of the way (0 to 1) along a ramp, by ordered dithering. */
export function dither(ramp: readonly number[], amount: number, x: number, y: number): number {
  const threshold = ((BAYER[(y & 3) * 4 + (x & 3)] as number) + 0.5) / 16;
  return ramp[Math.floor(clamp(amount, 0, 1) * (ramp.length - 1) + threshold)] as number;
}

/** From the first colour at the top to the last at the bottom. */
export function fillGradient(surface: Surface, area: Rect, ramp: readonly number[]): void {
  surface.paint((x, y) => dither(ramp, (y - area.y) / Math.max(1, area.height - 1), x, y), area);
}
