import { catalog } from '@retro/launcher/catalog';
import type { Asset } from './asset.ts';
import { rawPng } from './png.ts';

/** The poster of every game and tile, drawn by the game's own view. */
export async function pictureAssets(): Promise<Asset[]> {
  const posters = catalog.map(async ({ manifest: { id, tiles = [] }, headless }) => {
    const { default: game } = await headless();
    return [
      { path: `launcher/public/pictures/${id}.png`, content: rawPng(game.poster()) },
      ...tiles.map((tile) => ({
        path: `launcher/public/pictures/${id}.${tile.id}.png`,
        content: rawPng(game.poster(tile.id)),
      })),
    ];
  });
  return (await Promise.all(posters)).flat();
}
