import { itemAt } from '@retro/core';
import { type Frame, flatten } from '@retro/display';
import { catalog } from '@retro/launcher/catalog';
import type { Asset } from './asset.ts';
import { encodePng, rawPng } from './png.ts';

const MONTAGE = { columns: 3, rows: 2, width: 400, height: 300, gap: 6, gapColour: 0x0b0b16 };

/** A frame shrunk to a cell of the montage: each pixel is the mean of four samples. */
function thumbnail(frame: Frame): (x: number, y: number) => number {
  const surface = flatten(frame);
  const sample = (x: number, y: number): number =>
    frame.palette[
      surface.get(Math.floor((x * surface.width) / MONTAGE.width), Math.floor((y * surface.height) / MONTAGE.height))
    ] ?? 0;
  return (x, y) =>
    [0.25, 0.75]
      .flatMap((down) => [0.25, 0.75].map((across) => sample(x + across, y + down)))
      .reduce((sum, colour) => sum + ((colour & 0xfcfcfc) >> 2), 0);
}

function montage(frames: readonly Frame[]): Buffer {
  const { columns, rows, width, height, gap, gapColour } = MONTAGE;
  const thumbnails = frames.slice(0, columns * rows).map(thumbnail);
  return encodePng(columns * (width + gap) - gap, rows * (height + gap) - gap, (x, y) => {
    const cell = Math.floor(y / (height + gap)) * columns + Math.floor(x / (width + gap));
    const [across, down] = [x % (width + gap), y % (height + gap)];
    return across < width && down < height && cell < thumbnails.length
      ? itemAt(thumbnails, cell)(across, down)
      : gapColour;
  });
}

/** The poster of every game and tile, drawn by the game's own view, and the README's picture of the first few. */
export async function pictureAssets(): Promise<Asset[]> {
  const games = await Promise.all(
    catalog.map(async ({ manifest, headless }) => ({ ...manifest, game: (await headless()).default })),
  );
  // Views reuse their surfaces, so each poster is copied before the next is drawn.
  const copied = (frame: Frame): Frame => ({ ...frame, background: flatten(frame), sprites: [] });
  const posters = [
    ...games.map(({ id, game }) => ({ name: id, frame: copied(game.poster()) })),
    ...games.flatMap(({ id, game, tiles = [] }) =>
      tiles.map((tile) => ({ name: `${id}.${tile.id}`, frame: copied(game.poster(tile.id)) })),
    ),
  ];
  return [
    ...posters.map(({ name, frame }) => ({ path: `launcher/public/pictures/${name}.png`, content: rawPng(frame) })),
    { path: 'docs/arcade.png', content: montage(posters.map(({ frame }) => frame)) },
  ];
}
