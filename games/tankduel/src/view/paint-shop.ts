import type { Layout, Picture, Target } from '@retro/cabinet/contract';
import { centreOf, inset, type Point, type Rect, range, rect } from '@retro/core';
import { cached, type Palette, recoloured, Surface, strokeRect } from '@retro/display';
import { forBoth, type Pair, PLAYERS, type Player } from '../rules/arena.ts';
import { type Colours, PARTS, type Part } from '../rules/colours.ts';
import { boldText, headline } from './lettering.ts';
import { capitalised } from './names.ts';
import { INK, paintShopPalette, swatchOf } from './palette.ts';
import { columnOf, MENU_SIZES, rowOf, Sheet } from './sheet.ts';
import { ANGLES_PER_HEADING, tankSprite } from './tank-art.ts';
import { menuBackdrop } from './widgets.ts';

export interface Bay {
  readonly name: string;
  readonly part: Part;
  readonly ready: boolean;
  /** The controls, in two short lines. */
  readonly hint: string;
}

export interface PaintShopState {
  readonly layout: Layout;
  readonly colours: Colours;
  readonly bays: Pair<Bay>;
}

/** All but `panels` are relative to a player's panel. */
interface Arrangement {
  readonly panels: Pair<Rect>;
  readonly stand: Rect;
  readonly tankScale: number;
  readonly parts: Rect;
  readonly partsInRows: boolean;
  readonly chart: Point;
  readonly cell: Point;
  readonly steppers: Pair<Rect>;
  readonly ready: Rect;
  readonly hint: Rect;
}

const COMPACT = {
  stand: rect(14, 40, 122, 122),
  tankScale: 1.7,
  parts: rect(14, 242, 356, 44),
  partsInRows: false,
  chart: { x: 146, y: 42 },
  cell: { x: 14, y: 12 },
  steppers: [rect(14, 192, 58, 44), rect(78, 192, 58, 44)],
  ready: rect(14, 292, 356, 46),
  hint: rect(14, 340, 356, 20),
} as const;

const ARRANGEMENTS: Readonly<Record<Layout['kind'], Arrangement>> = {
  desktop: {
    panels: [rect(12, 60, 384, 524), rect(404, 60, 384, 524)],
    stand: rect(16, 42, 196, 150),
    tankScale: 2.3,
    parts: rect(220, 42, 148, 150),
    partsInRows: true,
    chart: { x: 16, y: 204 },
    cell: { x: 22, y: 14 },
    steppers: [rect(16, 438, 52, 46), rect(74, 438, 52, 46)],
    ready: rect(134, 438, 234, 46),
    hint: rect(16, 493, 352, 20),
  },
  landscape: { ...COMPACT, panels: [rect(10, 14, 384, 372), rect(406, 14, 384, 372)] },
  portrait: { ...COMPACT, panels: [rect(8, 14, 384, 372), rect(8, 394, 384, 372)] },
};

const SIDE = 16;

function cellOf(colour: number, cell: Point): Rect {
  return rect((colour % SIDE) * cell.x, Math.floor(colour / SIDE) * cell.y, cell.x, cell.y);
}

const colourChart = cached((cellWidth: number, cellHeight: number): Surface => {
  const chart = new Surface(SIDE * cellWidth + 1, SIDE * cellHeight + 1, INK.black);
  for (const colour of range(SIDE * SIDE)) {
    const { x, y } = cellOf(colour, { x: cellWidth, y: cellHeight });
    chart.fill(swatchOf(colour), rect(x + 1, y + 1, cellWidth - 1, cellHeight - 1));
  }
  return chart;
});

const swatch = cached((colour: number, width: number, height: number): Surface => {
  const sprite = new Surface(width, height, swatchOf(colour));
  strokeRect(sprite, sprite.bounds, INK.black, 4);
  strokeRect(sprite, inset(sprite.bounds, 1), INK.white, 2);
  return sprite;
}, 32);

function hexOf(colour: number): string {
  return colour.toString(16).toUpperCase().padStart(2, '0');
}

function drawBay(sheet: Sheet, { layout, colours, bays }: PaintShopState, player: Player, tank: Surface): void {
  const { panels, stand, parts, partsInRows, chart, cell, steppers, ready, hint } = ARRANGEMENTS[layout.kind];
  const [panel, bay, paint] = [panels[player], bays[player], colours[player]];
  const placed = (area: Rect): Rect => ({ ...area, x: panel.x + area.x, y: panel.y + area.y });
  // Keys and gamepads work both bays at once through the players' own controls, so there is no focus.
  const target = (id: string, label: string, area: Rect, selected?: boolean): Target => {
    return {
      id: `${player + 1}-${id}`,
      label: `${bay.name}: ${label}`,
      area: placed(area),
      selected,
      pointerOnly: true,
    };
  };

  sheet.plate(panel, 'panel');
  sheet.centre(boldText(bay.name.toUpperCase(), INK.white, 2), { x: centreOf(panel).x, y: panel.y + 24 });
  sheet.plate(placed(stand), 'quiet');
  const standCentre = centreOf(placed(stand));
  sheet.centre(tank, { x: standCentre.x + (player === 0 ? -8 : 8), y: standCentre.y });
  PARTS.forEach((part, index) => {
    const area = (partsInRows ? rowOf : columnOf)(parts, index, PARTS.length, 6);
    const { x, y, height } = placed(area);
    const isChosen = part === bay.part && !bay.ready;
    sheet.control(target(part, part, area, isChosen), '', isChosen ? 'outlined' : 'quiet');
    sheet.put(swatch(paint[part], 26, 26), x + 9, y + (height - 26) / 2);
    const label = `${isChosen ? '▶' : ''}${capitalised(part)}${partsInRows ? ` ${hexOf(paint[part])}` : ''}`;
    sheet.paragraph(label, { x: x + 42, y: y + height / 2 - 8, width: 104 }, isChosen ? INK.gold : INK.silver);
  });

  const chartArea = (colour: number): Rect => {
    const area = cellOf(colour, cell);
    return { ...area, x: chart.x + area.x, y: chart.y + area.y };
  };
  const chosen = paint[bay.part];
  sheet.put(colourChart(cell.x, cell.y), panel.x + chart.x, panel.y + chart.y);
  for (const colour of range(SIDE * SIDE)) {
    sheet.targets.push(target(`colour-${colour}`, `colour ${colour}`, chartArea(colour), colour === chosen));
  }
  if (!bay.ready) sheet.centre(swatch(chosen, cell.x + 11, cell.y + 11), centreOf(placed(chartArea(chosen))));
  if (!partsInRows) sheet.paragraph(`Colour ${hexOf(chosen)}`, placed({ ...stand, y: 169 }), INK.silver, true);

  sheet.control(target('previous', 'previous colour', steppers[0]), '-', 'button');
  sheet.control(target('next', 'next colour', steppers[1]), '+', 'button');
  sheet.control(
    target('ready', 'ready', ready, bay.ready),
    bay.ready ? 'READY!' : 'READY?',
    bay.ready ? 'ready' : 'focused',
  );
  sheet.paragraph(bay.hint, placed({ ...hint, y: hint.y + (partsInRows ? 0 : 4) }), INK.grey, true);
}

export function createPaintShopView(): (state: PaintShopState) => Picture {
  let painted: { colours: Colours; scale: number; palette: Palette; tanks: Pair<Surface> } | undefined;
  return (state) => {
    const { layout, colours } = state;
    const scale = ARRANGEMENTS[layout.kind].tankScale;
    if (painted?.colours !== colours || painted.scale !== scale) {
      const { palette, swaps } = paintShopPalette(colours);
      const tanks = forBoth((player) => {
        return recoloured(
          tankSprite(player, (player === 0 ? 2 : 6) * ANGLES_PER_HEADING, 0, 0, scale, INK.dusk),
          swaps,
        );
      });
      painted = { colours, scale, palette, tanks };
    }
    const { width, height } = MENU_SIZES[layout.kind];
    const sheet = new Sheet(undefined);
    if (layout.kind === 'desktop') sheet.centre(headline('PAINT SHOP', 4), { x: width / 2, y: 35 });
    for (const player of PLAYERS) drawBay(sheet, state, player, painted.tanks[player]);
    return sheet.picture(menuBackdrop(width, height), painted.palette);
  };
}
