import type { Layout, Picture, Target } from '@retro/cabinet/contract';
import { centreOf, itemAt, type Rect } from '@retro/core';
import { type Sprite, spriteCentredAt } from '@retro/display';
import { smallLogo } from '../generated/small-logo.ts';
import { lineOf, type Player } from '../rules/board.ts';
import type { State } from '../rules/rules.ts';
import { SIDES } from '../setup.ts';
import { cellText, type Language, nameOf, WORDS } from '../words/index.ts';
import { cellArea, createBoardView, type Moment } from './board.ts';
import { cardSprite, moodOf } from './cards.ts';
import { at, backdrop, buttons, caption, screenSize } from './chrome.ts';
import { frameOf, GREEN, PALE, PLAYER_COLOURS, WHITE } from './colours.ts';
import { effectSprites } from './effects.ts';
import { createMeter } from './meter.ts';
import { type PlayLayout, playLayout } from './play-layout.ts';
import { cursorSprite, faceOf, tileSprite } from './tiles.ts';

/** What the play screen shows. */
export interface Table extends Moment {
  readonly layout: Layout;
  readonly language: Language;
  readonly cursor: number;
  /** From 0 to 2. */
  readonly pulse: number;
  readonly clock: number;
  readonly ticksLeft: number;
  readonly message: string;
  readonly controls?: string;
  readonly hint?: number;
  readonly buttons?: readonly Pick<Target, 'id' | 'label' | 'disabled'>[];
}

export const cellId = (cell: number): string => `cell-${cell}`;

/** The cell that a target of the board or of the rack stands for. */
export function cellOfTarget(id: string | undefined): number | undefined {
  const digits = /^(?:cell|rack)-(\d+)$/.exec(id ?? '')?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function cellTargets(state: State, language: Language, { board, rack }: PlayLayout): Target[] {
  const line = lineOf(state);
  const open = !state.over && state.seats[state.player] === 'human';
  const label = (cell: number): string => cellText(WORDS[language], state, cell);
  const cells = state.cells.map((_, cell) => ({
    id: cellId(cell),
    label: label(cell),
    area: cellArea(board, cell),
    row: cellArea(board, cell).y,
    pointerOnly: cell !== state.cursor && !(open && line.includes(cell)),
  }));
  const racked = line.flatMap((cell, index) => {
    const area = rack[index];
    return area ? [{ id: `rack-${cell}`, label: label(cell), area, pointerOnly: !open }] : [];
  });
  return [...cells, ...racked];
}

function framed(area: Rect, colour: number, pulse: number): Sprite {
  const { x, y } = centreOf(area);
  return spriteCentredAt(cursorSprite(colour, pulse, area.width, area.height), x - 1, y - 0.5);
}

function createArrangedView(layout: PlayLayout): (table: Table) => Picture {
  const board = createBoardView(layout.board);
  const meter = createMeter(layout.meter);
  let known: { state: State; language: Language; targets: Target[] } | undefined;

  return (table) => {
    const { state, previous, language, cursor, hint } = table;
    const words = WORDS[language];
    const line = lineOf(state);
    if (known?.state !== state || known.language !== language) {
      known = { state, language, targets: cellTargets(state, language, layout) };
    }
    const cards = layout.cards.map((area, index) => {
      const player = index as Player;
      const [name, side] = [nameOf(words, state, player), words.sides[SIDES[player]]];
      const toMove = !state.over && state.player === player;
      const mood = moodOf(state, previous, player);
      return at(cardSprite(area.width, player, state.seats[player], name, side, mood, toMove), area);
    });
    const light = state.seats[state.player] === 'human' ? 'live' : 'idle';
    const rack = layout.rack
      .slice(0, line.length)
      .map((area, index) => at(tileSprite(faceOf(state, itemAt(line, index)), light, area.width, area.height), area));
    const marks = (cell: number, colour: number, pulse: number): Sprite[] =>
      [cellArea(layout.board, cell), layout.rack[line.indexOf(cell)]].flatMap((area) =>
        area ? [framed(area, colour, pulse)] : [],
      );
    const tools = (table.buttons ?? []).map((button, index) => ({
      ...button,
      area: itemAt(layout.buttons, index),
      pointerOnly: true,
    }));
    const swaps = state.cells.filter((tile) => tile === 'X').length;
    const move = state.cells.filter((tile) => tile === null).length + (state.over ? 0 : 1);
    const logo = layout.logo && centreOf(layout.logo);
    const sprites = [
      ...(logo ? [spriteCentredAt(itemAt(smallLogo, 0), logo.x, Math.round(logo.y))] : []),
      ...board(table, cursor),
      ...cards,
      ...rack,
      at(meter(language, table.clock, table.ticksLeft, move, swaps), layout.meter),
      ...buttons(tools, undefined),
      caption(table.message, layout.message, WHITE),
      ...(layout.controls && table.controls ? [caption(table.controls, layout.controls, PALE)] : []),
      ...(hint === undefined ? [] : marks(hint, GREEN, 2)),
      ...(state.over || hint === cursor ? [] : marks(cursor, PLAYER_COLOURS[state.player].bright, table.pulse)),
      ...effectSprites(table, layout, words),
    ];
    const frame = frameOf(backdrop(layout.size.width, layout.size.height), sprites);
    return { ...frame, targets: [...known.targets, ...tools], boardLabel: words.board };
  };
}

export function createPlayView(): (table: Table) => Picture {
  let current: { height: number; view: (table: Table) => Picture } | undefined;
  return (table) => {
    const { height } = screenSize(table.layout);
    if (current?.height !== height) current = { height, view: createArrangedView(playLayout(table.layout)) };
    return current.view(table);
  };
}
