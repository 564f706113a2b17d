import { rect } from '@retro/core';
import { fillCircle, fillGradient, fillRoundedRect, Surface } from '@retro/display';
import type { Asset } from './asset.ts';
import { encodePng } from './png.ts';

const COLOURS = {
  night: 0x0b0b16,
  dusk: 0x32186b,
  glow: 0x5b2a8a,
  base: 0x4b4b85,
  rim: 0xb4b2d9,
  ball: 0xd9366b,
  shine: 0xffb8cd,
  button: 0xffd447,
};
const PALETTE = Object.values(COLOURS);
const SIDE = 32;

/** A joystick, within the middle that every platform's mask leaves. */
function joystick(): Surface {
  const ink = (name: keyof typeof COLOURS): number => PALETTE.indexOf(COLOURS[name]);
  const icon = new Surface(SIDE, SIDE);
  fillGradient(icon, icon.bounds, [ink('glow'), ink('dusk'), ink('dusk')]);
  fillRoundedRect(icon, rect(7, 21, 18, 5), ink('night'), 1);
  icon.fill(ink('base'), rect(7, 21, 18, 3));
  icon.fill(ink('rim'), rect(8, 20, 16, 1));
  icon.fill(ink('rim'), rect(13, 13, 2, 7));
  icon.fill(ink('button'), rect(19, 18, 4, 2));
  fillCircle(icon, { x: 14, y: 10 }, 4, ink('ball'));
  icon.fill(ink('shine'), rect(12, 8, 2, 1));
  icon.set(12, 9, ink('shine'));
  return icon;
}

export function iconAssets(): Asset[] {
  const icon = joystick();
  return [192, 512].map((side) => ({
    path: `launcher/public/icons/${side}.png`,
    content: encodePng(
      side,
      side,
      (x, y) => PALETTE[icon.get(Math.floor((x * SIDE) / side), Math.floor((y * SIDE) / side))] ?? 0,
    ),
  }));
}
