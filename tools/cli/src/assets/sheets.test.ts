import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@retro/testkit/cli';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { sheetAssets } from './sheets.ts';

/** A package with one sheet of 2×2 pixels, given as 0xRRGGBBAA. */
function packageWith(pixels, frame = { width: 1, height: 2 }) {
  const root = scratchFolder();
  const png = new PNG({ width: 2, height: 2 });
  for (const [index, pixel] of pixels.entries()) png.data.writeUInt32BE(pixel, 4 * index);
  mkdirSync(join(root, 'game/assets'), { recursive: true });
  writeFileSync(join(root, 'game/assets/red-ball.png'), PNG.sync.write(png));
  writeFileSync(
    join(root, 'game/assets/sheets.json'),
    JSON.stringify({ palette: ['#000', '#f00', '#123456'], sprites: { 'red-ball.png': frame } }),
  );
  return root;
}

test('a sheet becomes a typed module of palette indices', () => {
  const [{ path, content }] = sheetAssets(packageWith([0xff0000ff, 0, 0x123456ff, 0xff0000ff]), 'game', false);
  expect(path).toBe('game/src/generated/red-ball.ts');
  expect(content).toMatch(/export const redBall: readonly Surface\[\] = [\s\S]*\{"a":1,"b":2\}[\s\S]*'a\.',\s+'ba',/);
});

test('a colour outside the palette is an error with its position, or is mapped on request', () => {
  const root = packageWith([0, 0, 0, 0xee1100ff]);
  expect(() => sheetAssets(root, 'game', false)).toThrow(
    'game/assets/red-ball.png: at x 1, y 1, #ee1100 is not in the palette',
  );
  const [module, mended] = sheetAssets(root, 'game', true);
  expect(module.content).toContain('{"a":1}');
  expect(PNG.sync.read(mended.content).data.readUInt32BE(12)).toBe(0xff0000ff);
});

test('a sheet that does not divide into its frames is refused', () => {
  expect(() => sheetAssets(packageWith([], { width: 3, height: 2 }), 'game', false)).toThrow(
    'do not divide into frames of 3×2',
  );
});
