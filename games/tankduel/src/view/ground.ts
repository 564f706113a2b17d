import { type Point, Random, range, rect, type Size } from '@retro/core';
import { Surface, TRANSPARENT } from '@retro/display';
import type { Terrain } from '../rules/arena.ts';
import { grain, swell } from './noise.ts';
import { GROUND_TONE, shade, TERRAIN_RAMPS, type TerrainRamps } from './palette.ts';

/** The lie of the land is worked out once for each square of this side, which is what keeps it quick. */
const PATCH = 4;
const PLATE = 100;

interface Site extends TerrainRamps {
  readonly surface: Surface;
  readonly random: Random;
}

type Decoration = (site: Site, place: Point) => void;

/** Makes the ground lighter or darker by `stepsAt` the distances from a place. Whatever is not ground stays. */
export function retone(
  surface: Surface,
  terrain: Pick<TerrainRamps, 'ground'>,
  centre: Point,
  reach: number,
  stepsAt: (across: number, down: number, x: number, y: number) => number,
): void {
  const area = rect(centre.x - reach, centre.y - reach, 2 * reach + 1, 2 * reach + 1);
  surface.paint((x, y) => {
    const steps = stepsAt(x - centre.x, y - centre.y, x, y);
    const tone = steps === 0 ? -1 : terrain.ground.indexOf(surface.get(x, y));
    return tone < 0 ? TRANSPARENT : shade(terrain.ground, tone + steps);
  }, area);
}

const pebble: Decoration = (site, place) => {
  const radius = site.random.pick([1.2, 1.2, 1.6, 2.2, 3.2]);
  retone(site.surface, site, place, 6, (across, down) => {
    if (Math.hypot(across, down * 1.2) <= radius) return across + down < 0 ? 3 : 1;
    return Math.hypot(across - 1, down - 1.5) <= radius ? -3 : 0;
  });
};

function craterUpTo(largest: number): Decoration {
  return (site, place) => {
    const radius = site.random.integer(6, largest);
    retone(site.surface, site, place, Math.ceil(radius * 1.4), (across, down, x, y) => {
      const out = Math.sqrt(across * across + down * down) / radius;
      const lit = (across + down) / radius;
      if (out < 1) return lit * out * 1.6 - 0.9 + grain(x, y) * 0.6;
      return out < 1.35 ? (1.35 - out) * (1.5 - 3.5 * lit) : 0;
    });
  };
}

const crack: Decoration = ({ surface, random, ground }, place) => {
  let { x, y } = place;
  const lean = random.pick([-1, 1]);
  for (const _ of range(random.integer(12, 40))) {
    surface.set(x, y, shade(ground, GROUND_TONE - 2));
    surface.set(x, y + 1, shade(ground, GROUND_TONE + 1));
    x += lean;
    y += random.pick([-1, 0, 0, 1, 1]);
  }
};

function tuftOf(colours: 'ground' | 'accent'): Decoration {
  return (site, { x, y }) => {
    const { surface, random, ground } = site;
    surface.fill(shade(ground, GROUND_TONE - 2), rect(x - 2, y + 1, 7, 1));
    for (const blade of [-2, -1, 0, 1, 2]) {
      const length = random.integer(3, 7) - Math.abs(blade);
      for (const up of range(length)) {
        const tone = colours === 'ground' ? GROUND_TONE + (3 * up) / length : (2.4 * up) / length;
        surface.set(Math.round(x + blade * (1 + up / 4)), y - up, shade(site[colours], tone));
      }
    }
  };
}

const flowers: Decoration = ({ surface, random, accent }, place) => {
  for (const _ of range(random.integer(2, 5))) {
    const [x, y] = [place.x + random.integer(-12, 12), place.y + random.integer(-9, 9)];
    surface.fill(shade(accent, 1), rect(x - 1, y, 3, 1));
    surface.fill(shade(accent, 1), rect(x, y - 1, 1, 3));
    surface.set(x, y, shade(accent, random.pick([0, 2])));
  }
};

const stain: Decoration = (site, place) => {
  const radius = site.random.integer(8, 24);
  retone(site.surface, site, place, 2 * radius, (across, down, x, y) =>
    Math.sqrt(across * across + down * down) < radius * (1 + 1.2 * swell(x / 11, y / 11)) ? -1 : 0,
  );
};

function steelPlates(x: number, y: number): number {
  const [across, down] = [x % PLATE, y % PLATE];
  if (across === 0 || down === 0) return -4;
  if (across === 1 || down === 1) return 2;
  const [fromSide, fromEnd] = [Math.min(across, PLATE - across), Math.min(down, PLATE - down)];
  if (Math.abs(fromSide - 7) <= 1 && Math.abs(fromEnd - 7) <= 1) return (across + down) % 2 === 0 ? 3 : -2;
  const plate = 1.6 * grain(Math.floor(x / PLATE), Math.floor(y / PLATE));
  if (fromSide < 12 || fromEnd < 12) return plate;
  const stud = (((x >> 3) + (y >> 3)) & 1 ? x + y : x + 807 - y) & 7;
  const isOnStud = ((x + 6) & 7) < 4 && ((y + 6) & 7) < 4;
  return plate + (isOnStud && stud === 7 ? 1.6 : isOnStud && stud === 0 ? -1 : 0);
}

/** Wind ripples that wander with the lie of the land. */
function ripples(x: number, y: number, lie: number): number {
  const phase = ((y + x * 0.35 + lie * 13 + 100) % 19) / 19;
  return (phase < 0.14 ? -1.1 : phase > 0.75 ? 0.7 : 0) * (lie > -0.5 ? 1 : 0.3);
}

interface Style {
  readonly hilliness: number;
  readonly roughness: number;
  readonly pattern?: (x: number, y: number, lie: number) => number;
  readonly decorations: readonly (readonly [Decoration, count: number])[];
}

// biome-ignore format: one terrain a line
const STYLES: Readonly<Record<Terrain, Style>> = {
  dirt: { hilliness: 1, roughness: 1.3, decorations: [[craterUpTo(20), 5], [crack, 26], [pebble, 130], [tuftOf('accent'), 46]] },
  meadow: { hilliness: 1.1, roughness: 1.4, decorations: [[tuftOf('ground'), 330], [flowers, 18], [pebble, 14]] },
  desert: { hilliness: 0.8, roughness: 0.8, pattern: ripples, decorations: [[pebble, 50], [tuftOf('accent'), 16]] },
  foundry: { hilliness: 0.35, roughness: 0.5, pattern: steelPlates, decorations: [[stain, 9], [crack, 6]] },
  snow: { hilliness: 1.1, roughness: 0.8, decorations: [[pebble, 40], [tuftOf('accent'), 22]] },
  moon: { hilliness: 0.9, roughness: 1.2, decorations: [[craterUpTo(38), 9], [craterUpTo(11), 34], [pebble, 110]] },
};

// A function for each row, because engines optimise a short, hot one far sooner than a long loop.

function surveyRow(lies: Float32Array, y: number, shift: number): void {
  for (let patch = 0; patch < lies.length; patch++) {
    const x = PATCH * patch;
    lies[patch] = 2.2 * swell(x / 130 + shift, y / 110) + 1.1 * swell(x / 37, y / 31 + shift);
  }
}

function paintRow({ pixels, width }: Surface, y: number, lies: Float32Array, style: Style, tones: Uint8Array): void {
  const { hilliness, roughness, pattern } = style;
  for (let x = 0; x < width; x++) {
    const lie = lies[(x / PATCH) | 0] as number;
    const step = lie * hilliness + grain(x, y) * roughness + (pattern ? pattern(x, y, lie) : 0);
    pixels[y * width + x] = tones[(step + 16.5) | 0] as number;
  }
}

/** Bare ground. Nothing on it stands out enough to be taken for an obstacle. */
export function paintGround({ width, height }: Size, terrain: Terrain, seed: string): Surface {
  const style = STYLES[terrain];
  const ramps = TERRAIN_RAMPS[terrain];
  const random = new Random(seed);
  const surface = new Surface(width, height);
  const shift = random.integer(0, 100);
  const lies = new Float32Array(width / PATCH + 1);
  const tones = Uint8Array.from(range(32), (step) => shade(ramps.ground, step - 16 + GROUND_TONE));
  for (let y = 0; y < height; y++) {
    if (y % PATCH === 0) surveyRow(lies, y, shift);
    paintRow(surface, y, lies, style, tones);
  }
  const site = { ...ramps, surface, random };
  for (const [decorate, count] of style.decorations) {
    for (const _ of range(count)) decorate(site, { x: random.integer(0, width), y: random.integer(0, height) });
  }
  return surface;
}
