import type { Size } from '@retro/core';

/** Beyond this a larger canvas costs more than it shows. */
const MAX_CANVAS_SIDE = 2560;

export interface Fit {
  /** The size on the page, in CSS pixels. */
  readonly shown: Size;
  /** Whole-number factors from the frame to the canvas, which the browser then scales smoothly. */
  readonly zoomX: number;
  readonly zoomY: number;
}

/** The largest picture of the right proportions that fits a space. */
export function fitFrame(frame: Size, pixelAspect: number, space: Size, pixelRatio: number): Fit {
  const scale = Math.min(space.width / (frame.width * pixelAspect), space.height / frame.height);
  const axis = (pixels: number, factor: number): [shown: number, zoom: number] => {
    const devicePixels = Math.max(1, Math.floor(pixels * factor * pixelRatio + 1e-6));
    const zoom = Math.min(Math.ceil(devicePixels / pixels), Math.floor(MAX_CANVAS_SIDE / pixels));
    return [devicePixels / pixelRatio, Math.max(1, zoom)];
  };
  const [width, zoomX] = axis(frame.width, scale * pixelAspect);
  const [height, zoomY] = axis(frame.height, scale);
  return { shown: { width, height }, zoomX, zoomY };
}
