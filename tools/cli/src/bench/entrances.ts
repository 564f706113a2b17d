import { catalog } from '@retro/launcher/catalog';

/** The path of every game and tile on the hub. */
export const ENTRANCES: readonly string[] = catalog.flatMap(({ manifest: { id, tiles = [] } }) => [
  `${id}/`,
  ...tiles.map(({ query }) => `${id}/?${query}`),
]);
