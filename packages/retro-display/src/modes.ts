import type { Size } from '@retro/core';

export interface VideoMode extends Size {
  readonly name: string;
  readonly colours: number;
  /** Refreshes a second, and so the rate of a game's ticks. */
  readonly rate: number;
  /** A pixel's width over its height, on the monitor of its day. */
  readonly pixelAspect: number;
}

function mode(name: string, width: number, height: number, colours: number, rate: number, shownAt: number): VideoMode {
  return { name, width, height, colours, rate, pixelAspect: (shownAt * height) / width };
}

export const VGA_13H: VideoMode = mode('VGA 13h', 320, 200, 256, 70, 4 / 3);
export const SVGA_103H: VideoMode = mode('SVGA 103h', 800, 600, 256, 60, 4 / 3);
export const VGA_TEXT: VideoMode = mode('VGA text', 640, 400, 16, 70, 4 / 3);
export const AMIGA_PAL_HIRES: VideoMode = mode('Amiga PAL hi-res', 640, 256, 16, 50, 5 / 4);
