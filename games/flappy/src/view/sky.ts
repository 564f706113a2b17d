import { Random, range, rect, wrap } from '@retro/core';
import {
  cached,
  dither,
  fillGradient,
  paintSprite,
  type Sprite,
  Surface,
  spriteCentredAt,
  TRANSPARENT,
  VGA_13H,
} from '@retro/display';
import { INK, ramp, shades } from './colours.ts';
import { timeOfDay } from './daylight.ts';
import { HORIZON, type Stage, WIDEST } from './stage.ts';

/** The stars are there all day, in the very colour of the sky around them. */
export const skyBackground = cached((width: number, height: number): Surface => {
  const sky = new Surface(width, height, INK.black);
  fillGradient(sky, rect(0, 0, width, HORIZON), ramp('sky'));
  const random = new Random('stars');
  const stars = range(130).flatMap((star) => {
    const [x, y] = [random.integer(0, WIDEST), random.integer(1, 125)];
    const arms = star % 14 === 0 ? [-1, 1] : [];
    return [
      { x, y },
      ...arms.flatMap((arm) => [
        { x: x + arm, y },
        { x, y: y + arm },
      ]),
    ];
  });
  for (const { x, y } of stars) sky.set(x, y, dither(ramp('star'), y / (HORIZON - 1), x, y));
  return sky;
}, 2);

/** The distance on the monitor, whose pixels are taller than wide. */
function distance(x: number, y: number): number {
  return Math.sqrt(x * x + (y / VGA_13H.pixelAspect) ** 2);
}

const sunShade = shades('sun');
const sun = paintSprite({ width: 52, height: 44 }, (x, y) => {
  const out = distance(x - 25.5, y - 21.5);
  return out < 15 ? sunShade(out < 12.5 ? 2 : 1) : dither([sunShade(0), TRANSPARENT], (out - 13) / 13, x, y);
});

const moon = paintSprite({ width: 26, height: 22 }, (x, y) => {
  const shadow = distance(x - 18, y - 8);
  if (distance(x - 12.5, y - 10.5) > 12 || shadow < 10.5) return TRANSPARENT;
  return shadow < 12 ? INK.grey : shadow < 14 ? INK.pale : INK.cream;
});

const cloudShade = shades('cloud');

/** Round puffs on a flat base, each lit from the top left. */
function cloud(width: number, random: Random): Surface {
  const height = Math.round(width * 0.36);
  const count = Math.round(width / 18) + 2;
  const puffs = range(count).map((index) => {
    const share = (index + 0.5) / count;
    const radius = height * (0.16 + 0.36 * Math.sin(Math.PI * share) * (0.55 + 0.45 * random.fraction()));
    return {
      x: width * (0.06 + 0.88 * share),
      y: height - radius * (0.4 + 0.6 * random.fraction()),
      radius,
    };
  });
  return paintSprite({ width, height }, (x, y) => {
    const within = (across: number, down: number): boolean =>
      puffs.some((puff) => distance(x + across - puff.x, y + down - puff.y) < puff.radius);
    if (!within(0, 0)) return TRANSPARENT;
    const low = height - y + ((x + y) % 2);
    return cloudShade(low < 3 ? 0 : low < 6 || !within(2, 1) ? 1 : within(-2, -3) ? 2 : 3);
  });
}

const CLOUD_LOOP = 640;
const cloudRandom = new Random('clouds');
const CLOUDS = [
  { x: 150, y: 88, width: 34 },
  { x: 420, y: 78, width: 40 },
  { x: 40, y: 70, width: 46 },
  { x: 300, y: 54, width: 58 },
  { x: 560, y: 40, width: 70 },
  { x: 130, y: 22, width: 84 },
].map(({ x, y, width }) => ({ x, y, surface: cloud(width, cloudRandom), pace: width / 560 }));

/** The centre of the sun or the moon, on an arc from rising to setting, if it is up. */
function onArc(stage: Stage, time: number, rises: number, sets: number): { x: number; y: number } | undefined {
  const share = wrap(timeOfDay(time) - rises, 1) / wrap(sets - rises, 1);
  if (share > 1) return undefined;
  return { x: stage.width * (0.5 + 0.36 * share), y: HORIZON + 22 - 142 * Math.sin(Math.PI * share) ** 0.8 };
}

export function skySprites(stage: Stage, time: number, scrolled: number): Sprite[] {
  const [sunAt, moonAt] = [onArc(stage, time, 0.74, 0.46), onArc(stage, time, 0.44, 0.78)];
  const sprites: Sprite[] = [];
  if (sunAt) sprites.push(spriteCentredAt(sun, sunAt.x, sunAt.y));
  if (moonAt) sprites.push(spriteCentredAt(moon, moonAt.x, moonAt.y));
  for (const { x, y, surface, pace } of CLOUDS) {
    const left = wrap(x - scrolled * pace, CLOUD_LOOP) - 90;
    if (left < stage.width && left > -surface.width) sprites.push({ surface, x: left, y });
  }
  return sprites;
}
