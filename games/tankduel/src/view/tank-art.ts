import { wrap } from '@retro/core';
import { cached, type Surface } from '@retro/display';
import type { Player } from '../rules/arena.ts';
import { swell } from './noise.ts';
import { INK, PAINT_RAMPS, type Ramp, SMOKE, TRUE_SHADE } from './palette.ts';
import { type Facet, renderRelief } from './relief.ts';

/** Pictures to a heading: the two between show a turn in progress. */
export const ANGLES_PER_HEADING = 3;
export const TREAD_FRAMES = 3;
export const TREAD_LENGTH = 6;

const SIDE = 76;
const LAMP: Ramp = [INK.gold, INK.cream, INK.white];

// Models take `along` towards the muzzle and `side`, the distance from the centre line.

function hull(player: Player, along: number, side: number, tread: number): Facet | undefined {
  const { body, tracks } = PAINT_RAMPS[player];
  const depth = Math.min(13.5 - side, along + 19, 19.5 - along, (29.5 - along - side) * 0.7);
  if (depth > 0) {
    const height = 4 + Math.min(depth, 2) - Math.max(0, along - 12) * 0.25;
    if (along > 14.5 && along < 17.8 && side > 6.5 && side < 10) return { ramp: LAMP, tone: 1, height };
    const isGrille = along > -17 && along < -12.5 && side < 8.5;
    if (isGrille) return { ramp: body, tone: wrap(side + 0.7, 3) < 1.4 ? 0 : 2, height };
    const isSeam = Math.abs(along - 12.5) < 0.5 || Math.abs(along + 10.8) < 0.4;
    return { ramp: body, tone: TRUE_SHADE - (isSeam ? 1.3 : 0.3), height };
  }
  const trackDepth = Math.min(20 - side, side - 10, 21.5 - Math.abs(along), (39.5 - Math.abs(along) - side) * 0.7);
  if (trackDepth <= 0) return undefined;
  const link = wrap(along - (tread * TREAD_LENGTH) / TREAD_FRAMES, TREAD_LENGTH);
  const tone = link < 2 ? 1 : link < 4 ? TRUE_SHADE : TRUE_SHADE + 1;
  return { ramp: tracks, tone, height: 1 + Math.min(trackDepth, 1) * 0.6 };
}

/** The first player's turret is round and the second's angular, so that colour is not all that tells them apart. */
function turret(player: Player, along: number, side: number, recoil: number): Facet | undefined {
  const { body, gun } = PAINT_RAMPS[player];
  const depth =
    player === 0
      ? 10.8 - Math.sqrt(along * along + side * side)
      : Math.min(10 - side, along + 12, 10 - along, (13.5 - along * 0.75 - side) * 0.8, (19.5 + along - side) * 0.7);
  if (depth > 0) {
    const height = 8.5 + (player === 0 ? 2.1 * Math.sqrt(Math.min(depth, 6)) : 1.3 * Math.min(depth, 3));
    const hatch =
      player === 0 ? 4.2 - Math.sqrt((along + 1) ** 2 + side * side) : Math.min(3.6 - side, 3.6 - Math.abs(along + 3));
    if (hatch > 0) return { ramp: gun, tone: TRUE_SHADE, height: height + Math.min(hatch, 1.2) };
    return { ramp: body, tone: hatch > -0.8 ? 1 : TRUE_SHADE + 0.1, height };
  }
  const bore = along + recoil;
  const radius = along < 14 ? 4.6 : bore > 27.5 ? 3.8 : 2.7;
  if (along < 0 || bore > 33 || side >= radius) return undefined;
  const isBand = Math.abs(bore - 27.5) < 0.6 || Math.abs(along - 14) < 0.5;
  return { ramp: gun, tone: isBand ? 1 : TRUE_SHADE, height: 7 + Math.sqrt(radius * radius - side * side) };
}

function charred(facet: Facet | undefined, along: number, across: number): Facet | undefined {
  const soot = swell(along / 5 + 9, across / 5 + 9);
  return facet && (soot > 0.14 ? { ...facet, tone: 1 } : { ...facet, ramp: SMOKE, tone: 2.5 + 3 * soot });
}

function render(
  angle: number,
  scale: number,
  shadow: number,
  model: (along: number, across: number) => Facet | undefined,
): Surface {
  const radians = (angle * Math.PI) / (4 * ANGLES_PER_HEADING);
  const [sine, cosine] = [Math.sin(radians), Math.cos(radians)];
  const side = 2 * Math.round((SIDE * scale) / 2);
  return renderRelief({ width: side, height: side }, scale, shadow, (x, y) => {
    const along = x * sine - y * cosine;
    const across = x * cosine + y * sine;
    return along < -22 || Math.abs(across) > 20 ? undefined : model(along, across);
  });
}

/** `shadow` is the colour of the ground in shade. */
export const tankSprite = cached(
  (player: Player, angle: number, tread: number, recoil: number, scale: number, shadow: number): Surface =>
    render(angle, scale, shadow, (along, across) => {
      const side = Math.abs(across);
      return turret(player, along, side, recoil) ?? hull(player, along, side, tread);
    }),
);

export const wreckSprite = cached(
  (player: Player, angle: number, shadow: number): Surface =>
    render(angle, 1, shadow, (along, across) =>
      along * along + across * across < 64
        ? { ramp: SMOKE, tone: 0, height: 2 }
        : charred(hull(player, along, Math.abs(across), 0), along, across),
    ),
);

export const looseTurretSprite = cached(
  (player: Player, angle: number, shadow: number): Surface =>
    render(angle, 1, shadow, (along, across) => turret(player, along, Math.abs(across), 0)),
);
