import type { Layout, Picture } from '@retro/cabinet/contract';
import { type Point, type Rect, rect } from '@retro/core';
import { cached, type Palette } from '@retro/display';
import { type Pair, PLAYERS, type Wall } from '../rules/arena.ts';
import { ahead, type Pose } from '../rules/headings.ts';
import { Battlefield } from './battlefield.ts';
import { wayToCome } from './entrance.ts';
import { logoWord } from './logo.ts';
import { LEVEL } from './orientation.ts';
import { columnOf, MENU_SIZES, rowOf, Sheet } from './sheet.ts';
import { ANGLES_PER_HEADING, TREAD_LENGTH, tankSprite } from './tank-art.ts';
import { labelledPlate } from './widgets.ts';

interface Arrangement {
  readonly words: Pair<Point & { readonly scale: number }>;
  readonly tanks: Pair<Pose>;
  readonly tankScale: number;
  readonly walls: readonly Wall[];
  readonly menu: Rect;
}

// biome-ignore format: one part a line
const ARRANGEMENTS: Readonly<Record<Layout['kind'], Arrangement>> = {
  desktop: {
    words: [{ x: 400, y: 112, scale: 1.15 }, { x: 400, y: 246, scale: 0.75 }],
    tanks: [{ x: 118, y: 420, heading: 1 }, { x: 682, y: 420, heading: 7 }],
    tankScale: 3,
    walls: [[0, 125, 100, 175], [50, 175, 100, 250], [700, 50, 750, 200], [750, 150, 800, 200]],
    menu: rect(250, 322, 300, 216),
  },
  landscape: {
    words: [{ x: 228, y: 70, scale: 0.72 }, { x: 572, y: 70, scale: 0.72 }],
    tanks: [{ x: 118, y: 262, heading: 1 }, { x: 682, y: 262, heading: 7 }],
    tankScale: 2.6,
    walls: [],
    menu: rect(250, 142, 300, 212),
  },
  portrait: {
    words: [{ x: 200, y: 96, scale: 0.8 }, { x: 200, y: 212, scale: 0.8 }],
    tanks: [{ x: 96, y: 388, heading: 1 }, { x: 304, y: 388, heading: 7 }],
    tankScale: 2.4,
    walls: [],
    menu: rect(40, 496, 320, 232),
  },
};

const WAY_IN = 300;

const scenery = cached((kind: Layout['kind']): Battlefield => {
  const { walls, tanks, tankScale } = ARRANGEMENTS[kind];
  const size = MENU_SIZES[kind];
  const field = new Battlefield({ name: 'Title', terrain: 'dirt', walls, starts: tanks }, { ...LEVEL, size });
  for (const tank of tanks) {
    for (let link = 0; link < 24; link++) {
      field.print(
        { ...ahead(tank, tank.heading + 4, link * TREAD_LENGTH * tankScale), heading: tank.heading },
        tankScale,
      );
    }
  }
  field.scorch({ x: size.width * 0.2, y: size.height * 0.43 }, 46);
  field.scorch({ x: size.width * 0.84, y: size.height * 0.46 }, 34);
  return field;
}, 1);

export interface TitleState {
  readonly layout: Layout;
  readonly palette: Palette;
  readonly canContinue: boolean;
  readonly hint: string;
  /** Since the screen came on. */
  readonly ticks: number;
  readonly focus: string | undefined;
}

export function titlePicture({ layout, palette, canContinue, hint, ticks, focus }: TitleState): Picture {
  const { words, tanks, tankScale, menu } = ARRANGEMENTS[layout.kind];
  const { surface, shadow } = scenery(layout.kind);
  const sheet = new Sheet(focus);
  for (const player of PLAYERS) {
    const [tank, word] = [tanks[player], words[player]];
    const [drop, drive] = [wayToCome(ticks, player), wayToCome(ticks, 2 + player)];
    if (drive !== undefined) {
      const sprite = tankSprite(player, tank.heading * ANGLES_PER_HEADING, 0, 0, tankScale, shadow);
      sheet.centre(sprite, ahead(tank, tank.heading + 4, drive * WAY_IN));
    }
    if (drop !== undefined) {
      sheet.centre(logoWord(player === 0 ? 'TANK' : 'DUEL', word.scale), { x: word.x, y: word.y - drop * WAY_IN });
    }
  }
  const rows = canContinue ? 4 : 3;
  const area = canContinue ? menu : { ...menu, y: menu.y + 12, height: menu.height - 30 };
  const row = (fromEnd: number): Rect => rowOf(area, rows - fromEnd, rows);
  if (canContinue) sheet.button('continue', 'Continue', row(4));
  sheet.button('one', '1 player', row(3));
  sheet.button('two', '2 players', row(2));
  sheet.button('tutorial', 'Tutorial', { ...row(1), width: columnOf(row(1), 0, 2).width + 20 });
  const about = columnOf(row(1), 1, 2);
  sheet.button('about', 'About', { ...about, x: about.x + 20, width: about.width - 20 });
  const strip = labelledPlate(hint, Math.min(surface.width - 16, 8 * hint.length + 28), 26, 'panel');
  if (hint) sheet.centre(strip, { x: surface.width / 2, y: surface.height - 25 });
  return sheet.picture(surface, palette);
}
