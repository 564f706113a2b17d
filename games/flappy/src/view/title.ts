import type { Picture } from '@retro/cabinet/contract';
import { itemAt, union } from '@retro/core';
import { type Sprite, Surface } from '@retro/display';
import { logo } from '../generated/logo.ts';
import type { Mode } from '../rules/course.ts';
import { medalFor } from '../rules/medals.ts';
import { MODE_NAMES } from '../rules/rules.ts';
import { BUTTON_PITCH, type Button, buttonSprites, inRows } from './buttons.ts';
import { flierSprites, type PlayMoment, worldOf } from './play.ts';
import type { Stage } from './stage.ts';
import { worldFrame } from './world.ts';

export interface TitleMenu {
  readonly bests: Readonly<Record<Mode, number | undefined>>;
  readonly dailyBest: number | undefined;
  /** The mode whose best run can be raced. */
  readonly ghostMode: Mode | undefined;
}

const MENU_WIDTH = 150;
const LETTER_OFFSETS = [0, 27, 54, 85, 114, 141];
const LOGO_WIDTH = 176;

function scored(id: string, name: string, mode: Mode, best: number | undefined): Omit<Button, 'area'> {
  const text = name.toUpperCase();
  if (!best) return { id, text, label: name };
  return { id, text, label: `${name}, best ${best}`, note: String(best), medal: medalFor(mode, best) };
}

function menuRows({ bests, dailyBest, ghostMode }: TitleMenu): Omit<Button, 'area'>[][] {
  const race = ghostMode && {
    id: 'race',
    text: 'RACE YOUR BEST',
    label: `Race your best ${MODE_NAMES[ghostMode]} run`,
  };
  return [
    [scored('classic', MODE_NAMES.classic, 'classic', bests.classic)],
    [scored('pipes', MODE_NAMES.pipes, 'pipes', bests.pipes)],
    [scored('daily', 'Daily', 'classic', dailyBest)],
    ...(race ? [[race]] : []),
    [
      { id: 'controller', text: 'LCD PANEL', label: 'Show or hide the on-screen controller' },
      { id: 'help', text: 'HELP', label: 'Help' },
    ],
  ];
}

function logoSprites(centreX: number, y: number, time: number): Sprite[] {
  return logo.map((surface, letter) => ({
    surface,
    x: centreX - LOGO_WIDTH / 2 + itemAt(LETTER_OFFSETS, letter),
    y: y + 2.5 * Math.sin(time / 16 - letter * 0.8),
  }));
}

function placeMenu(menu: TitleMenu, { width, height, upright }: Stage): Button[] {
  const rows = menuRows(menu);
  const top = height - rows.length * BUTTON_PITCH - (rows.length > 4 ? 8 : 16);
  return upright
    ? inRows(rows, 15, top, width - 30)
    : inRows(rows, Math.round(width * 0.73 - MENU_WIDTH / 2), top, MENU_WIDTH);
}

/** The logo and the menu, over the pilot's flight. The menu is one sprite, drawn anew only when it changes. */
export function createTitleView(menu: TitleMenu): (demo: PlayMoment, focus: string | undefined) => Picture {
  let shown: { key: string; targets: Button[]; sprite: Sprite } | undefined;
  return (demo, focus) => {
    const world = worldOf(demo);
    const { stage } = world;
    const key = `${stage.width} ${stage.height} ${focus}`;
    if (shown?.key !== key) {
      const targets = placeMenu(menu, stage);
      const { x, y, width, height } = targets.map(({ area }) => area).reduce(union);
      const surface = new Surface(width, height);
      for (const button of buttonSprites(targets, focus)) surface.draw(button.surface, button.x - x, button.y - y);
      shown = { key, targets, sprite: { surface, x, y } };
    }
    const overlay = [...logoSprites(stage.width / 2, 14, world.time), shown.sprite];
    return { ...worldFrame(world, flierSprites(demo, stage), overlay), targets: shown.targets };
  };
}
