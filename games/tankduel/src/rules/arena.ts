import { clamp, integerSchema, type Point, type Size } from '@retro/core';
import * as v from 'valibot';
import { distance, type Pose } from './headings.ts';

export const FIELD: Size = { width: 800, height: 600 };

/** How far a tank keeps its centre from walls, the field's edge and the other tank's centre. */
export const WALL_CLEARANCE = 20;
export const EDGE_CLEARANCE = 30;
export const TANK_CLEARANCE = 44;

const MAX_WALLS = 40;

export const TERRAINS = ['dirt', 'meadow', 'desert', 'foundry', 'snow', 'moon'] as const;
export type Terrain = (typeof TERRAINS)[number];

export type Wall = readonly [left: number, top: number, right: number, bottom: number];
export type Player = 0 | 1;
export type Pair<Item> = readonly [Item, Item];
export const PLAYERS: Pair<Player> = [0, 1];

export interface Arena {
  readonly name: string;
  /** Changes the look alone. */
  readonly terrain: Terrain;
  readonly walls: readonly Wall[];
  readonly starts: Pair<Pose>;
}

export function rivalOf(player: Player): Player {
  return player === 0 ? 1 : 0;
}

export function forBoth<Item>(make: (player: Player) => Item): Pair<Item> {
  return [make(0), make(1)];
}

export function nearestOnWall(wall: Wall, { x, y }: Point): Point {
  return { x: clamp(x, wall[0], wall[2]), y: clamp(y, wall[1], wall[3]) };
}

export function withinEdges({ x, y }: Point): Point {
  return {
    x: clamp(x, EDGE_CLEARANCE, FIELD.width - EDGE_CLEARANCE),
    y: clamp(y, EDGE_CLEARANCE, FIELD.height - EDGE_CLEARANCE),
  };
}

/** Whether a tank can stand there. `slack` forgives that much overlap. */
export function hasRoom(walls: readonly Wall[], place: Point, slack = 0): boolean {
  return (
    distance(place, withinEdges(place)) <= slack &&
    walls.every((wall) => distance(place, nearestOnWall(wall, place)) >= WALL_CLEARANCE - slack)
  );
}

const across = integerSchema(0, FIELD.width);
const down = integerSchema(0, FIELD.height);
const startSchema = v.object({ x: across, y: down, heading: integerSchema(0, 7) });
const wallSchema = v.pipe(
  v.strictTuple([across, down, across, down], 'a wall is left,top,right,bottom'),
  v.check(([left, top, right, bottom]) => left < right && top < bottom, 'a wall is left,top,right,bottom'),
);

export const arenaSchema: v.GenericSchema<unknown, Arena> = v.pipe(
  v.object({
    name: v.pipe(v.string(), v.maxLength(24)),
    terrain: v.picklist(TERRAINS, `must be one of ${TERRAINS.join(', ')}`),
    walls: v.pipe(v.array(wallSchema), v.maxLength(MAX_WALLS, `a map has at most ${MAX_WALLS} walls`)),
    starts: v.pipe(v.array(v.unknown()), v.length(2, 'a map has two starts'), v.tuple([startSchema, startSchema])),
  }),
  v.check(
    ({ walls, starts }) => starts.every((start) => hasRoom(walls, start)) && distance(...starts) >= TANK_CLEARANCE,
    'a tank starts too near a wall, the edge or the other tank',
  ),
);
