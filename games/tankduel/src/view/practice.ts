import type { Picture } from '@retro/cabinet/contract';
import { type Point, rect } from '@retro/core';
import { cached, fillPolygon, type Sprite, Surface, spriteCentredAt, TRANSPARENT } from '@retro/display';
import { REBOUNDS } from '../rules/deal.ts';
import { flight, muzzleOf } from '../rules/flight.ts';
import { FLAG_RADIUS, LESSONS } from '../rules/lessons.ts';
import { type FieldView, type Moment, timeOf } from './field.ts';
import { boldText, headline } from './lettering.ts';
import { orientationFor } from './orientation.ts';
import { INK } from './palette.ts';
import { Sheet } from './sheet.ts';
import { pathSprites } from './shell-path.ts';

export interface PracticeState {
  readonly moment: Moment;
  readonly lesson: number;
  readonly flag: Point | undefined;
  readonly task: string;
  readonly hint: string;
  /** Praise or a warning, once the attempt is over. */
  readonly remark: string | undefined;
}

const flagSprite = cached((wave: number): Surface => {
  const radius = FLAG_RADIUS;
  const sprite = new Surface(2 * radius, 2 * radius);
  sprite.paint((x, y) => {
    const out = Math.hypot(x + 0.5 - radius, y + 0.5 - radius);
    const isDash = Math.floor((Math.atan2(y - radius, x - radius) / Math.PI + 1) * 10 + wave / 2) % 2 === 0;
    return out < radius && out > radius - 4 && isDash ? INK.gold : TRANSPARENT;
  });
  const corner = (x: number, y: number): Point => ({ x: radius + x, y: radius + y });
  fillPolygon(sprite, [corner(-8, -25), corner(24, -14 + wave), corner(-8, 1)], INK.night);
  fillPolygon(sprite, [corner(-7, -22), corner(19, -14 + wave), corner(-7, -2)], INK.red);
  sprite.fill(INK.night, rect(radius - 10, radius - 26, 5, 44));
  sprite.fill(INK.white, rect(radius - 9, radius - 25, 3, 42));
  return sprite;
});

/** The practice range: the field, a dotted line from the gun, and what to do. */
export function practicePicture(
  field: FieldView,
  { moment, lesson, flag, task, hint, remark }: PracticeState,
): Picture {
  const { deal, tanks, outcome } = moment.state;
  const orientation = orientationFor(moment.layout);
  const decals: Sprite[] = [];
  const muzzle = muzzleOf(deal.arena.walls, tanks[0]);
  if (flag) {
    const { x, y } = orientation.pose({ ...flag, heading: 0 });
    decals.push(spriteCentredAt(flagSprite(Math.floor(timeOf(moment) / 10) % 4), x, y));
  } else if (!muzzle.blocked && !outcome) {
    decals.push(
      ...pathSprites(
        flight(deal.arena.walls, muzzle, REBOUNDS[deal.difficulty]),
        Number.POSITIVE_INFINITY,
        orientation,
      ),
    );
  }
  const { background, sprites, palette } = field.frame(moment, decals);
  const middle = background.width / 2;
  const sheet = new Sheet(undefined, sprites);
  sheet.plate(rect(middle - 290, 12, 580, 84), 'panel');
  sheet.centre(boldText(`${lesson + 1}/${LESSONS.length} ${task}`, INK.gold, 2), { x: middle, y: 40 });
  sheet.centre(boldText(hint, INK.silver, hint.length > 35 ? 1 : 2), { x: middle, y: 70 });
  const isTopTaken = tanks.some((tank) => tank.wrecked && orientation.pose(tank).y < 260);
  if (remark) sheet.centre(headline(remark, 4), { x: middle, y: isTopTaken ? background.height / 2 : 140 });
  return sheet.picture(background, palette);
}
