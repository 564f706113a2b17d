import type { Layout, Picture, Target } from '@retro/cabinet/contract';
import { centreOf, inset, itemAt, type Rect, rect } from '@retro/core';
import { type Sprite, spriteCentredAt } from '@retro/display';
import type { Deck } from '../rules/dealing.ts';
import { cardSprite } from './cards.ts';
import { COLOUR } from './colours.ts';
import type { Entry } from './entry-line.ts';
import { type Button, blockSprite, boxSprite, buttonSprite, cells, frameSize, onTable } from './furniture.ts';
import { gilded, paragraph, textAt } from './lettering.ts';
import { type Message, TONES } from './round.ts';

export interface TitleLook {
  readonly layout: Layout;
  readonly deck: Deck;
  readonly seconds: number;
  readonly best: number;
  readonly canResume: boolean;
  readonly entry: Entry;
  readonly message: Message;
  readonly focus?: string;
  readonly dealt?: number;
}

interface Places {
  readonly logo: Rect;
  readonly cards: Rect;
  readonly options: Rect;
  readonly message: Rect;
  readonly buttons: (count: number) => Rect[];
}

function placesFor(layout: Layout): Places {
  if (layout.kind === 'portrait') {
    const { height } = frameSize(layout);
    return {
      logo: rect(0, 36, 320, height - 452),
      cards: rect(8, height - 410, 302, 88),
      options: rect(8, height - 308, 304, 120),
      message: rect(8, height - 186, 304, 36),
      buttons: (count) => [
        rect(9, height - 146, 302, 48),
        ...cells(rect(9, height - 90, 302, 36), 2, 1, 8),
        ...cells(rect(9, height - 46, 302, 36), count - 3, 1, 8),
      ],
    };
  }
  if (layout.kind === 'landscape') {
    return {
      logo: rect(10, 34, 300, 76),
      cards: rect(10, 116, 302, 88),
      options: rect(326, 40, 304, 120),
      message: rect(326, 166, 304, 40),
      buttons: (count) => cells(rect(10, 214, 620, 40), count, 1, 8),
    };
  }
  return {
    logo: rect(0, 36, 640, 104),
    cards: rect(24, 168, 302, 96),
    options: rect(344, 160, 272, 114),
    message: rect(20, 290, 600, 32),
    buttons: (count) => cells(rect(24, 336, 592, 42), count, 1, 10),
  };
}

interface Option {
  readonly id: string;
  readonly name: string;
  readonly value: string;
}

/** A row that left and right change. Its arrows are targets for pointers: `<id>:-1` and `<id>:1`. */
function optionRow(
  { id, name, value }: Option,
  area: Rect,
  focused: boolean,
): { sprites: Sprite[]; targets: Target[]; valueArea: Rect } {
  const y = centreOf(area).y - 8;
  const less = rect(area.x + area.width - 176, area.y, 36, area.height);
  const more = { ...less, x: area.x + area.width - 36 };
  const valueArea = rect(less.x + less.width, area.y, more.x - less.x - less.width, area.height);
  return {
    valueArea,
    sprites: [
      ...(focused ? [blockSprite(area, COLOUR.blue)] : []),
      textAt(name, COLOUR.sky, area.x + 8, y),
      textAt('◀', COLOUR.gold, centreOf(less).x, y, 0.5),
      textAt(value, COLOUR.cream, centreOf(valueArea).x, y, 0.5),
      textAt('▶', COLOUR.gold, centreOf(more).x, y, 0.5),
    ],
    targets: [
      { id, label: `${name}: ${value}`, area: { ...area, width: less.x - area.x }, adjustable: true },
      { id: `${id}:-1`, label: `${name}: previous`, area: less, pointerOnly: true },
      {
        id: `${id}:1`,
        label: `${name}: next`,
        area: id === 'time' ? more : { ...more, x: valueArea.x, width: more.width + valueArea.width },
        pointerOnly: true,
      },
    ],
  };
}

export function drawTitle({
  layout,
  deck,
  seconds,
  best,
  canResume,
  entry,
  message,
  focus,
  dealt,
}: TitleLook): Picture {
  const size = frameSize(layout);
  const places = placesFor(layout);
  const names = [
    ...(canResume ? [{ id: 'resume', label: 'Continue' }] : []),
    { id: 'play', label: 'Play a hand' },
    { id: 'streak', label: 'Streak' },
    { id: 'daily', label: 'Daily hand' },
    { id: 'help', label: 'How to play' },
  ];
  const areas = places.buttons(names.length);
  const buttons: Button[] = names.map((name, index) => ({ ...name, area: itemAt(areas, index), primary: index === 0 }));
  const options: Option[] = [
    { id: 'time', name: 'Time', value: entry.text === '' ? `${seconds} seconds` : `${entry.text.slice(-10)}_` },
    { id: 'highest', name: 'Numbers', value: `1 to ${deck.highest}` },
    { id: 'solvable', name: 'Hands', value: deck.solvableOnly ? 'Solvable' : 'Any' },
  ];
  const rowAreas = cells(inset(places.options, 6), 1, options.length, 0);
  const rows = options.map((option, index) => optionRow(option, itemAt(rowAreas, index), option.id === focus));
  const logo = centreOf(places.logo);
  const sprites = [
    textAt('Four numbers. Make 24.', COLOUR.cream, 10, 6),
    textAt(best > 0 ? `Best streak ${best}` : '', COLOUR.gold, size.width - 10, 6, 1),
    spriteCentredAt(gilded('GET24', layout.kind === 'desktop' ? 3 : 2), logo.x, logo.y),
    ...cells(places.cards, 4, 1, 8).map((area, index) =>
      cardSprite(itemAt([8, 3, 8, 3], index), index, area, 'plain', dealt),
    ),
    boxSprite(places.options),
    ...rows.flatMap((row) => row.sprites),
    ...paragraph(message.text, TONES[message.tone], places.message),
    ...buttons.map((button) => buttonSprite(button, focus)),
  ];
  const field = {
    label: 'Play time in seconds',
    area: itemAt(rows, 0).valueArea,
    maxLength: 20,
    inputMode: 'numeric',
  } as const;
  return onTable(size, sprites, { targets: [...buttons, ...rows.flatMap((row) => row.targets)], field });
}
