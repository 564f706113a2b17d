import { inset, type Rect, rect } from '@retro/core';
import { charactersOf, type Sprite, textCells } from '@retro/display';
import { prettified } from '../rules/notation.ts';
import { COLOUR } from './colours.ts';
import { blockSprite } from './furniture.ts';
import { lettering } from './lettering.ts';

export interface Entry {
  readonly text: string;
  readonly caret: number;
  readonly selection?: { readonly start: number; readonly end: number };
  /** The index of a character to mark as the one at fault. */
  readonly fault?: number;
}

/** Typed text with its caret: large while it fits, then small, then scrolled to keep the caret in view. */
export function entryLine({ text, caret, selection, fault }: Entry, area: Rect): Sprite[] {
  const doublings = (textCells(text) + 1) * 16 <= area.width ? 1 : 0;
  const [cell, height] = [8 << doublings, 16 << doublings];
  const columns = Math.floor(area.width / cell) - 1;
  const scroll = Math.max(0, textCells(text.slice(0, caret)) - columns);
  const line = inset(area, 0, (area.height - height) >> 1);
  const xOf = (index: number): number => line.x + (textCells(text.slice(0, index)) - scroll) * cell;
  const sprites: Sprite[] = [];
  let index = 0;
  for (const character of charactersOf(text)) {
    const place = rect(xOf(index), line.y, textCells(character) * cell, height);
    if (place.x >= line.x && place.x + place.width <= line.x + line.width) {
      const selected = selection && index >= selection.start && index < selection.end;
      if (selected || index === fault) sprites.push(blockSprite(place, selected ? COLOUR.blue : COLOUR.red));
      sprites.push({
        surface: lettering(prettified(character), /\d/.test(character) ? COLOUR.cream : COLOUR.gold, doublings),
        x: place.x,
        y: line.y,
      });
    }
    index += character.length;
  }
  const missingAtEnd = fault !== undefined && fault >= text.length;
  return [
    ...sprites,
    blockSprite(rect(xOf(caret), line.y + height - 4, cell, 3), missingAtEnd ? COLOUR.red : COLOUR.lime),
  ];
}
