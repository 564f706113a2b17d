import type { Layout, Picture, Target } from '@retro/cabinet/contract';
import { itemAt, type Point, rect } from '@retro/core';
import { cached, type Sprite, Surface } from '@retro/display';
import { type Language, WORDS } from '../words/index.ts';
import { railAt } from './board.ts';
import {
  at,
  backdrop,
  buttons,
  drawPanel,
  drawWell,
  gridCell,
  heading,
  screenSize,
  write,
  writeParagraph,
} from './chrome.ts';
import { AMBER, BLACK, CYAN, frameOf, NAVY, PALE, PINK, RED, TEAL, WHITE, YELLOW } from './colours.ts';
import { drawCentred, numeral } from './numerals.ts';
import { CELL, cursorSprite, type Face, type Light, tileSprite } from './tiles.ts';

const PICTURE = { width: 196, height: 44 };

/** Draws on one rule's picture, which is five cells wide and two high. */
class Sketch {
  readonly surface = new Surface(PICTURE.width, PICTURE.height);

  tiles(faces: readonly Face[], column: number, row: number, light: Light = 'live'): this {
    faces.forEach((face, index) => {
      this.put(at(tileSprite(face, light, CELL.width, CELL.height), this.corner(column + index, row)));
    });
    return this;
  }

  rail(player: 0 | 1, column: number, row: number): this {
    return this.put(railAt(this.corner(column, row), player, player === 0 ? 5 : 2, player === 0));
  }

  cursor(column: number, row: number): this {
    return this.centred(cursorSprite(CYAN, 1, CELL.width, CELL.height), column, row);
  }

  number(text: string, column: number, row: number, [ink, edge]: readonly [number, number]): this {
    return this.centred(numeral(text, false, ink, edge), column, row);
  }

  arrow(text: string, column: number, row: number): this {
    const { x, y } = this.corner(column + 0.5, row);
    write(this.surface, text, x, y + 5, { scale: 2, colour: PALE });
    return this;
  }

  emptyBar(row: number): this {
    const { x, y } = this.corner(0, row);
    this.surface.fill(NAVY, rect(x + 6, y + 5, 94, 6));
    this.surface.fill(RED, rect(x + 6, y + 5, 6, 6));
    return this;
  }

  private centred(sprite: Surface, column: number, row: number): this {
    const { x, y } = this.corner(column + 0.5, row + 0.5);
    drawCentred(this.surface, sprite, x - 1, y - 0.5);
    return this;
  }

  private corner(column: number, row: number): Point {
    return { x: 9 + column * CELL.width, y: 4 + row * CELL.height };
  }

  private put({ surface, x, y }: Sprite): this {
    this.surface.draw(surface, x, y);
    return this;
  }
}

const FIRST = [CYAN, TEAL] as const;
const SECOND = [YELLOW, AMBER] as const;

const SKETCHES: readonly ((sketch: Sketch) => Sketch)[] = [
  (sketch) =>
    sketch
      .tiles([2, -5, 8, 1, -3], 0, 0)
      .tiles([-1, 4, -6, 9, 3], 0, 1, 'idle')
      .rail(1, 2, 0)
      .rail(0, 0, 0)
      .cursor(2, 0),
  (sketch) =>
    sketch
      .number('12', 0, 0.5, FIRST)
      .tiles([8], 1.3, 0.5)
      .cursor(1.3, 0.5)
      .arrow('▶', 2.7, 0.5)
      .number('20', 3.8, 0.5, FIRST),
  (sketch) =>
    sketch
      .number('9', 0.2, 0, FIRST)
      .number('41', 0.2, 1, SECOND)
      .tiles(['X'], 2, 0.5)
      .arrow('▶', 1.2, 0.5)
      .arrow('▶', 2.9, 0.5)
      .number('41', 3.8, 0, FIRST)
      .number('9', 3.8, 1, SECOND),
  (sketch) =>
    sketch
      .tiles([7, -2], 0, 0)
      .tiles([-9], 0.5, 1)
      .tiles([0], 2, 1)
      .arrow('▶', 2, 0)
      .tiles([-7, 2], 3, 0)
      .tiles([9], 3.5, 1),
  (sketch) =>
    sketch.number('0000', 1, 0.1, [PINK, RED]).emptyBar(0.9).arrow('▶', 2.8, 0.5).number('+15', 3.9, 0.5, SECOND),
  (sketch) =>
    sketch.tiles(['taken0', 'taken1', 'taken1', 'taken0', 'taken1'], 0, 0).rail(0, 0, 0).number('+25', 2, 1.2, SECOND),
];

const ruleCard = cached((language: Language, index: number, width: number, height: number): Surface => {
  const { heading: title, text } = itemAt(WORDS[language].rules, index);
  const surface = new Surface(width, height);
  const picture = rect((width - PICTURE.width) >> 1, 13, PICTURE.width, PICTURE.height);
  const below = picture.y + picture.height;
  drawPanel(surface);
  write(surface, title, width / 2, 3, { colour: YELLOW, shadow: BLACK });
  drawWell(surface, picture);
  surface.draw(itemAt(SKETCHES, index)(new Sketch()).surface, picture.x, picture.y);
  const margin = height > 2 * below ? 14 : 4;
  writeParagraph(surface, text, rect(margin, below, width - 2 * margin, height - below - 1), WHITE);
  return surface;
}, 6);

export function drawRules(layout: Layout, language: Language, focus: string | undefined): Picture {
  const { width, height } = screenSize(layout);
  const words = WORDS[language];
  const top = layout.kind === 'landscape' ? 3 : 18;
  const buttonHeight = layout.kind === 'desktop' ? 20 : 26;
  const grid = rect(4, top, width - 8, height - top - buttonHeight - 8);
  const across = layout.kind === 'portrait' ? 2 : 3;
  const cards = words.rules.map((_, index) => {
    const area = gridCell(grid, across, words.rules.length / across, index);
    return at(ruleCard(language, index, area.width, area.height), area);
  });
  const row = rect(width / 2 - 226, height - buttonHeight - 4, 452, buttonHeight);
  const targets: Target[] = (['back', 'play'] as const).map((id, index) => ({
    id,
    label: words.buttons[id],
    area: gridCell(row, 2, 1, index, 8),
  }));
  const title = layout.kind === 'landscape' ? [] : [heading(words.rulesHeading, width, 5)];
  return { ...frameOf(backdrop(width, height), [...title, ...cards, ...buttons(targets, focus)]), targets };
}
