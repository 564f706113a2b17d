import { Random, range } from '@retro/core';
import { fillGradient, Surface, TEXT_COLOURS, VGA_13H } from '@retro/display';

export function nightSky(): Surface {
  const sky = new Surface(VGA_13H.width, VGA_13H.height);
  fillGradient(sky, sky.bounds, [0, 176, 104, 105, 106]);
  const random = new Random('sky');
  for (const _ of range(60)) sky.set(random.integer(0, sky.width), random.integer(0, 150), TEXT_COLOURS.grey);
  return sky;
}
