import type { Layout, Picture, Target } from '@retro/cabinet/contract';
import { type Rect, rect } from '@retro/core';
import { cached, Surface } from '@retro/display';
import type { Option } from '../options.ts';
import { type Level, SEATS, type Seat } from '../rules/rules.ts';
import { MAX_CLOCK } from '../setup.ts';
import type { Words } from '../words/index.ts';
import { portraitOf } from './cards.ts';
import {
  at,
  backdrop,
  buttons,
  caption,
  drawPlate,
  drawWell,
  fittingScale,
  gridCell,
  heading,
  screenSize,
  write,
} from './chrome.ts';
import { AMBER, BLACK, CYAN, frameOf, NAVY, PALE, SLATE, STEEL, TEAL, WHITE, YELLOW } from './colours.ts';
import { drawCentred } from './numerals.ts';

const LABEL_WIDTH = 94;

interface Places {
  readonly heading: number;
  readonly seats: Rect;
  readonly blurb: Rect;
  readonly options: Rect;
  readonly optionsAcross: number;
  readonly arrowWidth: number;
  readonly note: Rect;
  readonly buttons: Rect;
}

function placesOf(layout: Layout): Places {
  const { width, height } = screenSize(layout);
  const band = (y: number, tall: number, margin: number): Rect => rect(margin, y, width - 2 * margin, tall);
  if (layout.kind === 'portrait') {
    const top = (height - 408) >> 1;
    return {
      heading: top + 10,
      seats: band(top + 28, 62, 2),
      blurb: band(top + 94, 22, 4),
      options: band(top + 120, 208, 6),
      optionsAcross: 1,
      arrowWidth: 54,
      note: band(top + 332, 22, 4),
      buttons: band(top + 360, 36, 6),
    };
  }
  if (layout.kind === 'landscape') {
    return {
      heading: 4,
      seats: band(17, 58, 90),
      blurb: band(78, 12, 4),
      options: band(93, 85, 20),
      optionsAcross: 2,
      arrowWidth: 52,
      note: band(183, 12, 4),
      buttons: band(199, 28, 220),
    };
  }
  return {
    heading: 10,
    seats: band(28, 66, 20),
    blurb: band(99, 12, 4),
    options: band(120, 76, 20),
    optionsAcross: 2,
    arrowWidth: 30,
    note: band(201, 12, 4),
    buttons: band(220, 26, 140),
  };
}

const seatCard = cached(
  (seat: Seat, name: string, width: number, height: number, chosen: boolean, focused: boolean, beaten: boolean) => {
    const surface = new Surface(width, height);
    const [light, shade] = focused ? [YELLOW, YELLOW] : chosen ? [CYAN, CYAN] : [STEEL, BLACK];
    drawPlate(surface, surface.bounds, chosen ? TEAL : SLATE, light, shade);
    drawCentred(surface, portraitOf(seat, 1, chosen ? 'glad' : 'calm'), width / 2, (height - 14) / 2);
    surface.fill(focused ? YELLOW : chosen ? CYAN : NAVY, rect(2, height - 15, width - 4, 14));
    write(surface, name, width / 2, height - 11, { colour: focused || chosen ? BLACK : PALE });
    if (chosen) write(surface, '▶', 9, 3, { shadow: BLACK });
    if (beaten) write(surface, '★', width - 12, 3, { scale: 2, colour: YELLOW, shadow: BLACK });
    return surface;
  },
  32,
);

const optionRow = cached(
  (label: string, value: string, width: number, height: number, arrow: number, focused: boolean, off: boolean) => {
    const surface = new Surface(width, height);
    const well = rect(LABEL_WIDTH + arrow, 3, width - LABEL_WIDTH - 2 * arrow, height - 6);
    const top = (height - 7) >> 1;
    if (focused) drawPlate(surface, surface.bounds, YELLOW, WHITE, AMBER);
    else drawPlate(surface, surface.bounds, off ? NAVY : SLATE, off ? SLATE : STEEL, BLACK);
    write(surface, label, 10, top, { colour: focused ? BLACK : off ? STEEL : WHITE, align: 'left' });
    drawWell(surface, well);
    const scale = well.width > 200 ? fittingScale(value, well.width - 8) : 1;
    write(surface, value, well.x + well.width / 2, top, { colour: off ? STEEL : CYAN, scale });
    const style = { colour: focused ? BLACK : off ? SLATE : PALE, scale: 2 };
    write(surface, '◀', well.x - arrow / 2, top, style);
    write(surface, '▶', width - arrow / 2, top, style);
    return surface;
  },
  32,
);

interface Menu {
  readonly layout: Layout;
  readonly words: Words;
  readonly opponent: Seat;
  readonly beaten: readonly Level[];
  readonly options: readonly Option[];
  /** What has been typed for the clock, while it is being typed. */
  readonly typing: string | undefined;
  readonly focus: string | undefined;
}

export function drawSetup({ layout, words, opponent, beaten, options, typing, focus }: Menu): Picture {
  const { width, height } = screenSize(layout);
  const places = placesOf(layout);
  const { optionsAcross, arrowWidth } = places;
  const seats = SEATS.map((seat, index) => {
    const area = gridCell(places.seats, SEATS.length, 1, index);
    const [name, chosen, won] = [words.seats[seat], seat === opponent, beaten.some((level) => level === seat)];
    const target = { id: seat, label: won ? `${name}, ${words.setup.beaten}` : name, area, selected: chosen };
    return { target, sprite: at(seatCard(seat, name, area.width, area.height, chosen, focus === seat, won), area) };
  });
  const rows = options.map(({ id, label, value, disabled }, index) => {
    const down = options.length / optionsAcross;
    const area = gridCell(
      places.options,
      optionsAcross,
      down,
      (index % down) * optionsAcross + Math.floor(index / down),
    );
    const shown = id === 'clock' && typing !== undefined ? `${typing}_` : value;
    const arrow = (way: 'previous' | 'next', x: number): Target => ({
      id: `${id}:${way}`,
      label: `${label}: ${words.setup[way]}`,
      area: { ...area, x, width: arrowWidth },
      disabled,
      pointerOnly: true,
    });
    const targets: Target[] = [
      { id, label: `${label}: ${value}`, area, disabled, adjustable: true },
      arrow('previous', area.x + LABEL_WIDTH),
      arrow('next', area.x + area.width - arrowWidth),
    ];
    const surface = optionRow(label, shown, area.width, area.height, arrowWidth, focus === id && !disabled, disabled);
    return { id, area, targets, sprite: at(surface, area) };
  });
  const ends: Target[] = (['back', 'start'] as const).map((id, index) => ({
    id,
    label: words.buttons[id],
    area: gridCell(places.buttons, 2, 1, index, 8),
  }));
  const sprites = [
    heading(words.setup.heading, width, places.heading),
    ...[...seats, ...rows].map(({ sprite }) => sprite),
    caption(words.blurbs[SEATS.find((seat) => seat === focus) ?? opponent], places.blurb, WHITE),
    caption(options.find(({ id }) => id === focus)?.note ?? '', places.note, PALE),
    ...buttons(ends, focus),
  ];
  const targets = [...seats.map(({ target }) => target), ...rows.flatMap((row) => row.targets), ...ends];
  const area = rows.find(({ id }) => id === 'clock' && typing !== undefined)?.area;
  const maxLength = String(MAX_CLOCK).length;
  const field = area && { label: words.setup.clock, area, maxLength, inputMode: 'numeric' as const };
  return { ...frameOf(backdrop(width, height), sprites), targets, field };
}
