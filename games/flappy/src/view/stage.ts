import type { Layout } from '@retro/cabinet/contract';
import { clamp, type Size } from '@retro/core';
import { VGA_13H } from '@retro/display';

export const WIDEST = 448;
export const HORIZON = 160;
/** Where the nearest waves begin. */
export const WATERLINE = 191;
const UPRIGHT_WIDTH = 200;

/** The frame, and where in it the bird flies. */
export interface Stage extends Size {
  readonly birdX: number;
  readonly upright: boolean;
}

/** A phone held upright shows less ahead, larger, over the depths of the sea. One on its side shows more. */
export function stageFor({ kind, aspect }: Layout): Stage {
  const { width, height, pixelAspect } = VGA_13H;
  if (kind === 'portrait') {
    const tall = clamp(Math.floor((UPRIGHT_WIDTH * pixelAspect) / aspect), height, 360);
    return { width: UPRIGHT_WIDTH, height: tall, birdX: 36, upright: true };
  }
  const wide = kind === 'landscape' ? clamp(Math.floor((height * aspect) / pixelAspect), width, WIDEST) : width;
  return { width: wide, height, birdX: 72, upright: false };
}
