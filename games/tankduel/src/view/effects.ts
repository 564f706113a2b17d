import { clamp, lerp, type Point, type Size, wrap } from '@retro/core';
import { type Sprite, spriteCentredAt } from '@retro/display';
import type { Player } from '../rules/arena.ts';
import { ahead, type Pose } from '../rules/headings.ts';
import { BLAST_LIFETIME, type Blast } from '../rules/state.ts';
import {
  chipSprite,
  FLASH_FRAMES,
  flashSprite,
  HOTTEST,
  PUFF_RADII,
  puffSprite,
  RING_FRAMES,
  ringSprite,
  SPARK_FRAMES,
  sparkSprite,
} from './effect-art.ts';
import { grain } from './noise.ts';
import { FIRE, PAINT_RAMPS, shade, TRUE_SHADE } from './palette.ts';
import { ANGLES_PER_HEADING, looseTurretSprite } from './tank-art.ts';

// Each effect is a function of its age in ticks, so it is as smooth in slow motion and can be sought in a replay.

function puff(place: Point, radius: number, heat: number): Sprite[] {
  const size = PUFF_RADII.findLast((candidate) => candidate <= radius * 1.1);
  return size ? [spriteCentredAt(puffSprite(size, clamp(Math.round(heat), 0, HOTTEST)), place.x, place.y)] : [];
}

/** Fast at first, and at rest from 1 on. */
function thrown(progress: number): number {
  return 1 - (1 - Math.min(1, progress)) ** 3;
}

function outFrom({ x, y }: Point, angle: number, length: number): Point {
  return { x: x + Math.sin(angle) * length, y: y - Math.cos(angle) * length };
}

function sparks({ x, y }: Point, heading: number, age: number): Sprite[] {
  const frame = Math.floor(age / 1.5);
  return frame < SPARK_FRAMES ? [spriteCentredAt(sparkSprite(heading % 8, frame), x, y)] : [];
}

export function blastSprites(kind: Blast['kind'], pose: Pose, age: number): Sprite[] {
  if (kind === 'rebound') return sparks(pose, pose.heading, age);
  const progress = age / BLAST_LIFETIME;
  if (kind === 'shot') {
    if (age < FLASH_FRAMES) return [spriteCentredAt(flashSprite(pose.heading, Math.floor(age)), pose.x, pose.y)];
    return puff(ahead(pose, pose.heading, 6 + 14 * thrown(progress)), 8 * (1 - progress), 0);
  }
  const radius = 14 * Math.min(1, 0.5 + age / 6) * (1 - progress);
  return [
    ...puff(ahead(pose, pose.heading + 4, 7 * progress), radius, HOTTEST * (1 - 1.7 * progress)),
    ...sparks(pose, pose.heading + 4, age),
  ];
}

/** The turret, blown off and spinning until it lands. */
export function looseTurret(player: Player, wreck: Pose, age: number, field: Size, shadow: number): Sprite {
  const progress = thrown(age / 55);
  const inwards = Math.atan2(field.width / 2 - wreck.x, wreck.y - field.height / 2);
  const { x, y } = outFrom(wreck, inwards + 0.5, 62 * progress);
  const hop = 46 * Math.sin(Math.PI * Math.min(1, age / 36));
  const angle = wrap(
    wreck.heading * ANGLES_PER_HEADING + ANGLES_PER_HEADING * Math.round(11 * progress),
    8 * ANGLES_PER_HEADING,
  );
  return spriteCentredAt(looseTurretSprite(player, angle, shadow), x, y - hop);
}

export function explosionSprites(player: Player, centre: Point, age: number): Sprite[] {
  const sprites: Sprite[] = [];
  const ringFrame = Math.floor(age / 1.6);
  if (ringFrame < RING_FRAMES) sprites.push(spriteCentredAt(ringSprite(ringFrame), centre.x, centre.y));

  // The wreck burns on.
  for (let wisp = 0; wisp < 6 && age > 20; wisp++) {
    const rise = wrap(age / 70 + wisp / 6, 1);
    const place = { x: centre.x + 26 * rise * rise + 9 * grain(wisp, 3), y: centre.y - 56 * rise };
    sprites.push(...puff(place, 11 * Math.sin(Math.PI * (0.2 + 0.8 * rise)), lerp(10, -6, rise)));
  }
  for (let chip = 0; chip < 14 && age < 60; chip++) {
    const { x, y } = outFrom(centre, chip * 2.4, (95 + 110 * grain(chip, 5)) * thrown(age / 50));
    const colour = chip % 2 === 0 ? shade(FIRE, age < 20 ? 5 : 2) : shade(PAINT_RAMPS[player].body, TRUE_SHADE);
    if (age < 32 + 2 * chip) sprites.push(spriteCentredAt(chipSprite(colour, chip % 4 < 2 ? 3 : 5), x, y));
  }
  // The outer billows come first and cool first.
  for (let billow = 12; billow >= 0; billow--) {
    const progress = age / (62 + 30 * grain(billow, 7));
    if (progress >= 1) continue;
    const place = outFrom(centre, billow * 2.4, 14 * Math.sqrt(billow) * thrown(progress * 2));
    const radius = (29 - billow) * Math.min(1, 0.55 + progress * 5) * (1 - progress ** 2);
    const heat = HOTTEST + 1 - billow / 5 - 14 * progress;
    sprites.push(...puff({ x: place.x + 8 * progress, y: place.y - 22 * progress }, radius, heat));
  }
  return sprites;
}
