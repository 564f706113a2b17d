import { catalog } from '@retro/launcher/catalog';

/** The path of every game and tile on the hub. */
export const ENTRANCES: readonly string[] = catalog.flatMap(({ manifest: { id, tiles = [] } }) => [
  `${id}/`,
  ...tiles.map(({ query }) => `${id}/?${query}`),
]);

/** A path straight into the play of each game, where random input would otherwise stay in its menus. */
export const PLAYS: readonly string[] = [
  'get24/?time=600',
  'tankduel/?map=2&players=1&level=ace&wins=5',
  'flappy/?mode=pipes',
  'brainbraiser/?seed=1&opponent=hard',
  ...ENTRANCES.filter((path) => path.startsWith('upupos')),
];
