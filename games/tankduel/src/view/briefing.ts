import type { Layout, Picture } from '@retro/cabinet/contract';
import { centreOf, type Rect, rect } from '@retro/core';
import { type Palette, textWidth } from '@retro/display';
import type { Control } from '../manifest.ts';
import { type Pair, PLAYERS, type Player } from '../rules/arena.ts';
import { ahead } from '../rules/headings.ts';
import { wayToCome } from './entrance.ts';
import { boldText, headline } from './lettering.ts';
import { INK } from './palette.ts';
import { columnOf, LINE_HEIGHT, MENU_SIZES, rowOf, Sheet } from './sheet.ts';
import { ANGLES_PER_HEADING, tankSprite } from './tank-art.ts';
import { labelledPlate, menuBackdrop } from './widgets.ts';

/** What to press for each control, on the device in use. */
export type ControlLabels = Readonly<Record<Control, string>>;

export interface BriefingState {
  readonly layout: Layout;
  readonly palette: Palette;
  readonly labels: Pair<ControlLabels>;
  /** Since the screen came on. */
  readonly ticks: number;
  readonly focus: string | undefined;
}

export const RULES: readonly string[] = [
  'One hit destroys a tank.',
  'Shells rebound: shoot round corners.',
  'Your own shell can hit you too.',
];

const ARRANGEMENTS: Readonly<Record<Layout['kind'], { cards: Rect; rules: Rect; buttons: Rect }>> = {
  desktop: { cards: rect(16, 84, 768, 250), rules: rect(16, 346, 768, 150), buttons: rect(16, 512, 768, 62) },
  landscape: { cards: rect(16, 16, 768, 208), rules: rect(16, 230, 768, 90), buttons: rect(16, 328, 768, 54) },
  portrait: { cards: rect(10, 72, 380, 470), rules: rect(10, 552, 380, 130), buttons: rect(10, 696, 380, 62) },
};

const KEY = 40;

function drawCard(sheet: Sheet, area: Rect, player: Player, labels: ControlLabels, ticks: number): void {
  const { y } = centreOf(area);
  sheet.plate(area, 'panel');
  sheet.centre(boldText(`PLAYER ${player + 1}`, INK.white, 2), { x: area.x + 96, y: y - 76 });
  const drive = wayToCome(ticks, player);
  if (drive !== undefined) {
    const place = ahead({ x: area.x + 92, y: y + 18 }, 5, 30 * drive);
    sheet.centre(tankSprite(player, ANGLES_PER_HEADING, 0, 0, 2.2, INK.night), place);
  }
  const middle = area.x + 268;
  const key = (control: Control, across: number, down: number, width = KEY): void => {
    const label = textWidth(labels[control]) > width - 8 ? labels[control].slice(-4) : labels[control];
    sheet.centre(labelledPlate(label, width, KEY, 'key'), { x: middle + across, y: y + down });
  };
  const note = (text: string, across: number, down: number): void => {
    sheet.paragraph(text, { x: middle + across - 40, y: y + down - 8, width: 80 }, INK.gold, true);
  };
  key('forward', 0, -56);
  key('left', -KEY - 2, -14);
  key('back', 0, -14);
  key('right', KEY + 2, -14);
  key('fire', 0, 56, 3 * KEY + 4);
  note('drive', 0, -87);
  note('turn', -KEY - 8, 16);
  note('back', 0, 16);
  note('turn', KEY + 8, 16);
  note('fire', 0, 86);
}

/** The first page of the tutorial. */
export function briefingPicture({ layout, palette, labels, ticks, focus }: BriefingState): Picture {
  const { width, height } = MENU_SIZES[layout.kind];
  const { cards, rules, buttons } = ARRANGEMENTS[layout.kind];
  const sheet = new Sheet(focus);
  if (layout.kind !== 'landscape') sheet.centre(headline('HOW TO PLAY', 4), { x: width / 2, y: 42 });
  for (const player of PLAYERS) {
    drawCard(sheet, (layout.kind === 'portrait' ? rowOf : columnOf)(cards, player, 2), player, labels[player], ticks);
  }
  sheet.plate(rules, 'panel');
  const spacing = layout.kind === 'landscape' ? 24 : 36;
  RULES.forEach((rule, index) => {
    const y = centreOf(rules).y + (index - 1) * spacing;
    if (layout.kind === 'portrait') sheet.paragraph(rule, { ...rules, y: y - LINE_HEIGHT / 2 }, INK.white, true);
    else sheet.centre(boldText(rule, INK.silver, 2), { x: width / 2, y });
  });
  sheet.button('practise', 'Practise', columnOf(buttons, 0, 2));
  sheet.button('skip', 'Skip', columnOf(buttons, 1, 2));
  return sheet.picture(menuBackdrop(width, height), palette);
}
