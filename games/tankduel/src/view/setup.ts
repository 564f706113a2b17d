import type { Layout, Picture } from '@retro/cabinet/contract';
import { centreOf, inset, type Rect, rect } from '@retro/core';
import { type Palette, Surface, scaled, spriteCentredAt } from '@retro/display';
import { type Arena, FIELD, PLAYERS } from '../rules/arena.ts';
import { flight, muzzleOf } from '../rules/flight.ts';
import { HEADINGS } from '../rules/headings.ts';
import { paintArena } from './battlefield.ts';
import { boldText, headline, plainText } from './lettering.ts';
import { LEVEL } from './orientation.ts';
import { GROUND_TONE, INK, shade, shadowOn, TERRAIN_RAMPS } from './palette.ts';
import { columnOf, MENU_SIZES, rowOf, Sheet } from './sheet.ts';
import { pathSprites } from './shell-path.ts';
import { ANGLES_PER_HEADING, tankSprite } from './tank-art.ts';
import { areaOf } from './walls.ts';
import { menuBackdrop } from './widgets.ts';

/** One thing to choose, as it stands. */
export interface Option {
  readonly id: string;
  readonly title: string;
  readonly value: string;
  readonly note: string;
}

export interface SetupState {
  readonly layout: Layout;
  readonly palette: Palette;
  readonly arenas: readonly Arena[];
  readonly arena: Arena;
  readonly rebounds: number;
  readonly options: readonly Option[];
  readonly focus: string | undefined;
}

interface Arrangement {
  readonly preview: Rect;
  readonly strip: Rect | undefined;
  readonly options: Rect;
  readonly buttons: Rect;
}

const ARRANGEMENTS: Readonly<Record<Layout['kind'], Arrangement>> = {
  desktop: {
    preview: rect(22, 80, 440, 330),
    strip: rect(16, 432, 768, 64),
    options: rect(480, 74, 304, 342),
    buttons: rect(16, 516, 768, 60),
  },
  landscape: {
    preview: rect(22, 24, 384, 288),
    strip: undefined,
    options: rect(424, 18, 360, 300),
    buttons: rect(16, 328, 768, 54),
  },
  portrait: {
    preview: rect(16, 70, 368, 276),
    strip: undefined,
    options: rect(10, 364, 380, 324),
    buttons: rect(10, 700, 380, 60),
  },
};

const ARROW_WIDTH = 46;

function thumbnail({ terrain, walls }: Arena, { width, height }: Rect): Surface {
  const { ground, wall } = TERRAIN_RAMPS[terrain];
  const sprite = new Surface(width, height, shade(ground, GROUND_TONE));
  const [across, down] = [width / FIELD.width, height / FIELD.height];
  for (const [drop, colour] of [
    [1, shade(ground, 1)],
    [0, shade(wall, terrain === 'snow' || terrain === 'desert' ? 2 : 5)],
  ] as const) {
    for (const area of walls.map(areaOf)) {
      sprite.fill(colour, rect(area.x * across + drop, area.y * down + drop, area.width * across, area.height * down));
    }
  }
  return sprite;
}

function drawOption(sheet: Sheet, { id, title, value, note }: Option, area: Rect): void {
  const focused = sheet.isFocused(id);
  const { x, y } = centreOf(area);
  sheet.control(
    { id, label: `${title}: ${value}. ${note}`, area, adjustable: true },
    '',
    focused ? 'outlined' : 'quiet',
  );
  sheet.centre(plainText(title.toUpperCase(), focused ? INK.gold : INK.grey, 1), { x, y: y - 20 });
  sheet.centre(boldText(value.toUpperCase(), INK.white, 2), { x, y: y + 1 });
  sheet.centre(plainText(note, INK.silver, 1), { x, y: y + 20 });
  for (const [way, arrow, left] of [
    ['previous', '◀', area.x],
    ['next', '▶', area.x + area.width - ARROW_WIDTH],
  ] as const) {
    const part = { ...area, x: left, width: ARROW_WIDTH };
    sheet.centre(boldText(arrow, focused ? INK.gold : INK.grey, 3), centreOf(part));
    sheet.targets.push({ id: `${id}:${way}`, label: `${title}: ${way}`, area: part, pointerOnly: true });
  }
}

/** The tanks at their starts, and the longest diagonal shot of the first, to show what the rebounds mean. */
function drawOpening(sheet: Sheet, { arena, rebounds }: SetupState, preview: Rect): void {
  const scale = preview.width / FIELD.width;
  const { walls, starts, terrain } = arena;
  const shots = HEADINGS.filter((heading) => heading % 2 === 1).map((heading) => {
    const muzzle = muzzleOf(walls, { ...starts[0], heading });
    return {
      heading,
      legs: muzzle.blocked ? [] : flight(walls, muzzle, rebounds),
      room: flight(walls, muzzle, 2).at(-1)?.end ?? 0,
    };
  });
  const shot = shots.reduce((best, other) => (other.room > best.room ? other : best));
  const shadow = shadowOn(terrain);
  const tanks = PLAYERS.map((player) => {
    const heading = player === 0 ? shot.heading : starts[player].heading;
    const { x, y } = starts[player];
    return spriteCentredAt(
      tankSprite(player, heading * ANGLES_PER_HEADING, 0, 0, scale * 1.2, shadow),
      x * scale,
      y * scale,
    );
  });
  for (const { surface, x, y } of [...pathSprites(shot.legs, Number.POSITIVE_INFINITY, LEVEL, scale), ...tanks]) {
    sheet.put(surface, preview.x + x, preview.y + y);
  }
}

export function createSetupView(): (state: SetupState) => Picture {
  const thumbnails = new WeakMap<Arena, Surface>();
  let shown: { arena: Arena; preview: Rect; surface: Surface } | undefined;
  return (state) => {
    const { layout, arena, arenas, options } = state;
    const { preview, strip, ...areas } = ARRANGEMENTS[layout.kind];
    const { width, height } = MENU_SIZES[layout.kind];
    if (shown?.arena !== arena || shown.preview !== preview) {
      shown = { arena, preview, surface: scaled(paintArena(arena, LEVEL), preview.width / FIELD.width) };
    }
    const sheet = new Sheet(state.focus);
    if (layout.kind !== 'landscape') sheet.centre(headline('BATTLE PLAN', 4), { x: width / 2, y: 38 });
    sheet.plate(inset(preview, -6), 'quiet');
    sheet.put(shown.surface, preview.x, preview.y);
    drawOpening(sheet, state, preview);

    const third = columnOf(areas.buttons, 0, 3);
    const rest = { ...areas.buttons, x: third.x + third.width + 8, width: areas.buttons.width - third.width - 8 };
    sheet.button('fight', 'Fight!', rest);
    sheet.button('paint', 'Paint', third);
    for (const [row, option] of options.entries())
      drawOption(sheet, option, rowOf(areas.options, row, options.length, 6));

    for (const [index, choice] of strip ? arenas.entries() : []) {
      const area = columnOf(strip as Rect, index, arenas.length, 6);
      const selected = choice === arena;
      const frame = selected ? inset(area, -3) : area;
      sheet.control(
        { id: `map-${index}`, label: choice.name, area: frame, selected, pointerOnly: true },
        '',
        selected ? 'focused' : 'quiet',
      );
      const surface = thumbnails.get(choice) ?? thumbnail(choice, inset(area, 4));
      thumbnails.set(choice, surface);
      sheet.centre(surface, centreOf(area));
      if (index === arenas.length - 1) sheet.centre(headline('?', 4), centreOf(area));
    }
    return sheet.picture(menuBackdrop(width, height), state.palette);
  };
}
