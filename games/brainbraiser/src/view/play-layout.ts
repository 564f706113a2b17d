import type { Layout } from '@retro/cabinet/contract';
import { type Rect, range, rect, type Size } from '@retro/core';
import { COLUMNS } from '../rules/board.ts';
import { BOARD } from './board.ts';
import { gridCell, screenSize } from './chrome.ts';

export const CARD_HEIGHT = 52;

export interface PlayLayout {
  readonly size: Size;
  readonly board: Rect;
  readonly cards: readonly [Rect, Rect];
  readonly meter: Rect;
  readonly message: Rect;
  readonly buttons: readonly [Rect, Rect];
  readonly logo?: Rect;
  readonly controls?: Rect;
  /** On a phone the cells are small, so the mover's line is laid out again in large tiles. */
  readonly rack: readonly Rect[];
}

const boardAt = (x: number, y: number): Rect => rect(x, y, BOARD.width, BOARD.height);

function rack(area: Rect, across: number): Rect[] {
  return range(COLUMNS).map((index) => gridCell(area, across, Math.ceil(COLUMNS / across), index, 0));
}

export function playLayout(layout: Layout): PlayLayout {
  const size = screenSize(layout);
  if (layout.kind === 'portrait') {
    const spare = (size.height - 408) / 4;
    const cardsTop = 2 * spare + 2;
    const boardTop = cardsTop + CARD_HEIGHT + 3;
    const rackTop = boardTop + BOARD.height + 27 + (spare >> 1);
    const buttonsTop = rackTop + 69 + (spare >> 1);
    return {
      size,
      logo: spare >= 15 ? rect(0, 1, size.width, cardsTop - 2) : undefined,
      cards: [rect(2, cardsTop, 172, CARD_HEIGHT), rect(306, cardsTop, 172, CARD_HEIGHT)],
      meter: rect(178, cardsTop, 124, CARD_HEIGHT),
      board: boardAt(1, boardTop),
      message: rect(4, boardTop + BOARD.height + 2, 472, 23 + (spare >> 1)),
      rack: rack(rect(10, rackTop, 462, 66), 7),
      buttons: [rect(10, buttonsTop, 226, 28), rect(244, buttonsTop, 226, 28)],
    };
  }
  if (layout.kind === 'landscape') {
    return {
      size,
      cards: [rect(6, 5, 216, CARD_HEIGHT), rect(6, 60, 216, CARD_HEIGHT)],
      meter: rect(6, 115, 216, 46),
      message: rect(6, 164, 216, 64),
      board: boardAt(228, 5),
      logo: rect(712, 6, 224, 28),
      rack: rack(rect(712, 42, 224, 120), 4),
      buttons: [rect(712, 170, 222, 27), rect(712, 201, 222, 27)],
    };
  }
  return {
    size,
    board: boardAt(4, 3),
    logo: rect(488, 3, 148, 28),
    cards: [rect(488, 33, 148, CARD_HEIGHT), rect(488, 87, 148, CARD_HEIGHT)],
    meter: rect(488, 141, 148, 47),
    buttons: [rect(488, 190, 148, 17), rect(488, 209, 148, 17)],
    message: rect(4, 229, 632, 12),
    controls: rect(4, 242, 632, 12),
    rack: [],
  };
}
