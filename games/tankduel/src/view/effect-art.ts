import { range, rect } from '@retro/core';
import { cached, drawLine, paintSprite, Surface, TRANSPARENT } from '@retro/display';
import { SHELL_RADIUS } from '../rules/flight.ts';
import { grain, swell } from './noise.ts';
import { FIRE, INK, type Ramp, SMOKE, shade, TRACER } from './palette.ts';

/** From cold smoke to white heat. */
const HEAT: Ramp = [...SMOKE.slice(0, 5).toReversed(), ...FIRE];
export const HOTTEST = HEAT.length - 1;

export const PUFF_RADII: readonly number[] = [2, 3, 5, 7, 9, 12, 15, 18, 22, 27];
/** By the ticks since a shell was fired or rebounded, so that its tail never reaches into the wall behind it. */
export const TAIL_LENGTHS: readonly number[] = [0, 7, 14, 21, 28];
export const FLASH_FRAMES = 5;
export const SPARK_FRAMES = 9;
export const RING_FRAMES = 10;

/** A square sprite from a function of the distances along a heading and across it, from the centre. */
function pointing(heading: number, reach: number, colourAt: (along: number, across: number) => number): Surface {
  const [sine, cosine] = [Math.sin((heading * Math.PI) / 4), Math.cos((heading * Math.PI) / 4)];
  return paintSprite({ width: 2 * reach, height: 2 * reach }, (column, row) => {
    const x = column + 0.5 - reach;
    const y = row + 0.5 - reach;
    return colourAt(x * sine - y * cosine, x * cosine + y * sine);
  });
}

/** A shell at the centre, with a tail of that length. The dark rim shows it on any ground. */
export const shellSprite = cached(
  (heading: number, tail: number): Surface =>
    pointing(heading, Math.max(tail, SHELL_RADIUS + 1), (along, across) => {
      const out = Math.sqrt(along * along + across * across);
      if (out <= SHELL_RADIUS) return shade(TRACER, out < 2.8 ? 3 : 2);
      const breadth = along < 0 ? 4.4 * (1 + along / tail) - Math.abs(across) : -9;
      if (breadth > 0) return shade(TRACER, breadth > 2.4 ? 2 : 1);
      return out <= SHELL_RADIUS + 1.2 ? shade(TRACER, 0) : TRANSPARENT;
    }),
);

/** The muzzle is at the centre. */
export const flashSprite = cached((heading: number, frame: number): Surface => {
  const size = [0.75, 1, 0.9, 0.65, 0.4][frame] ?? 0;
  return pointing(heading, 32, (along, across) => {
    const tongue = 1 - Math.hypot((along - 12 * size) / (18 * size), across / (7.5 * size));
    const wings = 1 - Math.hypot((along - Math.abs(across) * 0.5) / (4 * size), across / (16 * size));
    const heat = Math.max(tongue, wings * 0.8);
    return heat > 0 ? shade(FIRE, 2.5 + 8 * heat - frame * 0.5) : TRANSPARENT;
  });
});

/** Sparks that fan out from the centre along a heading. */
export const sparkSprite = cached((heading: number, frame: number): Surface => {
  const reach = 34;
  const sprite = new Surface(2 * reach, 2 * reach);
  const progress = (frame + 1) / SPARK_FRAMES;
  for (const spark of range(9)) {
    const angle = (heading * Math.PI) / 4 + (spark - 4) * 0.3 + grain(spark, heading) * 0.3;
    const length = (reach - 2) * (0.75 + grain(heading, spark + 9) * 0.5);
    const at = (share: number, shift: number) => ({
      x: reach + shift + Math.sin(angle) * length * share,
      y: reach - Math.cos(angle) * length * share,
    });
    const [head, tail] = [Math.sqrt(progress), Math.sqrt(progress) * (0.3 + 0.68 * progress)];
    drawLine(sprite, at(tail, 1), at(head, 1), shade(FIRE, 4 - 3 * progress));
    drawLine(sprite, at(tail, 0), at(head, 0), shade(FIRE, 7 - 4 * progress));
  }
  if (frame < 3) {
    const glint = 9 - 3 * frame;
    sprite.fill(INK.white, rect(reach - glint, reach - 1, 2 * glint, 2));
    sprite.fill(INK.white, rect(reach - 1, reach - glint, 2, 2 * glint));
  }
  return sprite;
});

/** A billow of fire or smoke. Fire is brightest within, and smoke where the light falls. */
export const puffSprite = cached(
  (radius: number, heat: number): Surface =>
    pointing(0, radius + 1, (up, across) => {
      const lumps = swell(20 + (across * 2.6) / radius + heat, 20 + (up * 2.6) / radius);
      const out = Math.sqrt(up * up + across * across) / (radius * (0.9 + 0.2 * lumps));
      if (out > 1) return TRANSPARENT;
      const light = (up - across) / radius;
      if (heat < 5) return shade(SMOKE, 5 - heat + 1.3 * light + lumps);
      return shade(HEAT, Math.max(4, heat + 1.2 - 2.8 * out * out + 1.6 * lumps + 0.5 * light));
    }),
);

export const ringSprite = cached((frame: number): Surface => {
  const progress = (frame + 1) / RING_FRAMES;
  const radius = Math.round(24 + 66 * Math.sqrt(progress));
  const sprite = new Surface(2 * radius + 8, 2 * radius + 8);
  const thickness = Math.ceil(5 * (1.01 - progress));
  for (let angle = 0; angle < 2 * Math.PI; angle += 1 / radius) {
    const [x, y] = [radius * (1 + Math.cos(angle)), radius * (1 + Math.sin(angle))];
    sprite.fill(shade(FIRE, 6.4 - 2 * progress), rect(x + 2, y + 2, thickness, thickness));
  }
  return sprite;
});

export const chipSprite = cached((colour: number, side: number): Surface => {
  const sprite = new Surface(side + 1, side + 1, INK.night);
  sprite.fill(colour, rect(0, 0, side, side));
  return sprite;
});
