import type { Layout, Picture } from '@retro/cabinet/contract';
import { rect } from '@retro/core';
import type { Palette } from '@retro/display';
import { manifest } from '../manifest.ts';
import { PLAYERS } from '../rules/arena.ts';
import { headline } from './lettering.ts';
import { logoWord } from './logo.ts';
import { INK } from './palette.ts';
import { MENU_SIZES, Sheet } from './sheet.ts';
import { ANGLES_PER_HEADING, tankSprite } from './tank-art.ts';
import { menuBackdrop } from './widgets.ts';

const { authors, platform, story, url = '' } = manifest.origin;

export const CREDIT = `After the game by ${authors} (${platform}).`;

export function aboutPicture(layout: Layout, palette: Palette, record: string, focus: string | undefined): Picture {
  const { width, height } = MENU_SIZES[layout.kind];
  const sheet = new Sheet(focus);
  const middle = width / 2;
  const top = layout.kind === 'landscape' ? 62 : 224;
  if (layout.kind === 'landscape') sheet.centre(headline('ABOUT', 4), { x: middle, y: 36 });
  else {
    sheet.centre(logoWord('TANK', 0.55), { x: middle, y: 72 });
    sheet.centre(logoWord('DUEL', 0.55), { x: middle, y: 156 });
  }
  for (const player of layout.kind === 'desktop' ? PLAYERS : []) {
    const tank = tankSprite(player, (player === 0 ? 2 : 6) * ANGLES_PER_HEADING, 0, 0, 2.4, INK.black);
    sheet.centre(tank, { x: middle + (2 * player - 1) * 260, y: 112 });
  }
  const paragraphs: [string, number][] = [
    [CREDIT, INK.gold],
    ...story.map((text): [string, number] => [text, INK.silver]),
    [url.replace('https://', ''), INK.grey],
    [record, INK.green],
  ];
  const margin = layout.kind === 'desktop' ? 60 : 32;
  const text = new Sheet(undefined);
  let y = top + 24;
  for (const [words, colour] of paragraphs.filter(([words]) => words !== '')) {
    y = text.paragraph(words, { x: margin, y, width: width - 2 * margin }, colour) + 12;
  }
  sheet.plate(rect(12, top, width - 24, y + 10 - top), 'panel');
  sheet.sprites.push(...text.sprites);
  sheet.button('back', 'Back', rect(middle - 120, (y + height - 48) / 2, 240, 52));
  return sheet.picture(menuBackdrop(width, height), palette);
}
