import { expect, test } from 'vitest';
import { AMIGA_PAL_HIRES, SVGA_103H, VGA_13H, VGA_TEXT } from './modes.ts';
import { fitFrame } from './scaling.ts';

test.each([
  [VGA_13H, 4 / 3],
  [SVGA_103H, 4 / 3],
  [VGA_TEXT, 4 / 3],
  [AMIGA_PAL_HIRES, 5 / 4],
])('$name keeps its proportions, on whole device pixels', (mode, aspect) => {
  for (const [width, height, ratio] of [
    [1280, 760, 1],
    [1164, 690, 1.1],
    [411, 800, 2.625],
  ]) {
    const { shown, zoomX, zoomY } = fitFrame(mode, mode.pixelAspect, { width, height }, ratio);
    expect(shown.width / shown.height).toBeCloseTo(aspect, 2);
    expect(Math.min(width - shown.width, height - shown.height)).toBeGreaterThanOrEqual(0);
    expect(Math.min(width - shown.width, height - shown.height)).toBeLessThan(1);
    expect(shown.width * ratio).toBeCloseTo(Math.round(shown.width * ratio));
    expect([zoomX, zoomY]).toEqual([
      Math.ceil((shown.width * ratio) / mode.width),
      Math.ceil((shown.height * ratio) / mode.height),
    ]);
  }
});
