import { type Point, rect } from '@retro/core';
import { type Surface, TRANSPARENT } from '@retro/display';
import { type Arena, forBoth, PLAYERS } from '../rules/arena.ts';
import { ahead, type Pose } from '../rules/headings.ts';
import type { State } from '../rules/state.ts';
import { paintGround, retone } from './ground.ts';
import { grain, swell } from './noise.ts';
import type { Orientation } from './orientation.ts';
import { shade, shadowOn, TERRAIN_RAMPS } from './palette.ts';
import { TREAD_LENGTH } from './tank-art.ts';
import { paintWalls } from './walls.ts';

/** Changing the background is dear, so prints wait this many ticks, under the tank that makes them. */
const PRINT_DELAY = 10;
/** The ground is scorched under the fireball, after the busy frame of the hit. */
const SCORCH_DELAY = 8;

let latest: { readonly arena: Arena; readonly orientation: Orientation; readonly surface: Surface } | undefined;

/** Not to be drawn on: the preview, the duel, its replay and each rematch share one. */
export function paintArena(arena: Arena, orientation: Orientation): Surface {
  if (latest?.arena !== arena || latest.orientation !== orientation) {
    const surface = paintGround(orientation.size, arena.terrain, arena.name);
    paintWalls(surface, arena.terrain, arena.walls.map(orientation.wall));
    latest = { arena, orientation, surface };
  }
  return latest.surface;
}

/** The ground and the walls, with the marks that a duel leaves on them. */
export class Battlefield {
  readonly surface: Surface;
  /** The colour of a tank's shadow. */
  readonly shadow: number;
  private readonly pristine: Surface;
  private readonly ground: readonly number[];
  private prints: Pose[] = [];
  private links: readonly number[] = [0, 0];
  private seen = { round: 0, tick: 0 };
  private printedAt = 0;

  constructor(
    arena: Arena,
    readonly orientation: Orientation,
  ) {
    this.pristine = paintArena(arena, orientation);
    this.surface = this.pristine.copy();
    this.ground = TERRAIN_RAMPS[arena.terrain].ground;
    this.shadow = shadowOn(arena.terrain);
  }

  /** Adds the marks made since the last state. Going back in time wipes them all. */
  follow({ round, tick, tanks, outcome }: State): void {
    const { seen } = this;
    if (round < seen.round || (round === seen.round && tick < seen.tick)) this.surface.restore(this.pristine);
    const links = forBoth((player) => Math.floor(tanks[player].rolled / TREAD_LENGTH));
    const scorchAt = (outcome?.tick ?? Infinity) + SCORCH_DELAY;
    const scorches = tick >= scorchAt && (round !== seen.round || seen.tick < scorchAt);
    for (const player of PLAYERS) {
      const pose = this.orientation.pose(tanks[player]);
      if (tick > 0 && links[player] !== this.links[player]) this.prints.push(pose);
      if (scorches && tanks[player].wrecked) this.scorch(pose, 50);
    }
    this.links = links;
    this.seen = { round, tick };
    if (Math.abs(tick - this.printedAt) < PRINT_DELAY) return;
    this.printedAt = tick;
    for (const pose of this.prints.splice(0)) this.print(pose, 1);
  }

  /** One link of both tracks. */
  print(pose: Pose, scale: number): void {
    const along = ahead({ x: 0, y: 0 }, pose.heading, 1);
    const reach = Math.ceil(5 * scale);
    for (const side of [2, 6]) {
      const centre = ahead(pose, pose.heading + side, 16 * scale);
      this.surface.paint(
        (x, y) => {
          const [across, down] = [(x - centre.x) / scale, (y - centre.y) / scale];
          if (Math.abs(across * along.x + down * along.y) > 1.5 || Math.abs(down * along.x - across * along.y) > 3.6) {
            return TRANSPARENT;
          }
          const tone = this.ground.indexOf(this.pristine.get(x, y));
          return tone < 0
            ? TRANSPARENT
            : Math.min(this.surface.get(x, y), shade(this.ground, tone - 1.6 + grain(x, y)));
        },
        rect(centre.x - reach, centre.y - reach, 2 * reach + 1, 2 * reach + 1),
      );
    }
  }

  scorch(centre: Point, radius: number): void {
    retone(this.surface, { ground: this.ground }, centre, radius, (across, down, x, y) => {
      const out = Math.sqrt(across * across + down * down) || 1;
      const rays = 0.8 + 0.4 * swell(4 + (3 * across) / out, 4 + (3 * down) / out);
      return -Math.max(0, 7 * (1 - out / (radius * rays)) * (1 + grain(x, y) * 0.7));
    });
  }
}
