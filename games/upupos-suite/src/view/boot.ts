import type { Layout, Picture } from '@retro/cabinet/contract';
import { CELL_HEIGHT, VGA_TEXT } from '@retro/display';
import { bootPicture } from '../shell/boot.ts';
import { spansOf } from '../system/text.ts';
import { backdrop } from './chrome.ts';
import { geometryOf, textArea } from './geometry.ts';
import { CONSOLE_PALETTE } from './palette.ts';
import { blankGrid, writeSpan } from './text-grid.ts';

export function drawBoot(progress: number, layout: Layout): Picture {
  const geometry = geometryOf(layout);
  const { columns, width, height } = geometry;
  const grid = blankGrid(columns, Math.floor(height / CELL_HEIGHT));
  bootPicture(progress, grid).forEach((line, row) => {
    spansOf(line).reduce((column, span) => writeSpan(grid, column, row, span), 0);
  });
  const background = backdrop(width, height, 0, 0, '', '');
  return {
    mode: VGA_TEXT,
    palette: CONSOLE_PALETTE,
    background,
    sprites: [{ surface: grid.render(), x: textArea(geometry, 1).x, y: (height % CELL_HEIGHT) >> 1 }],
    targets: [{ id: 'skip', label: 'Skip the boot', area: background.bounds }],
  };
}
