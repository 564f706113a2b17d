import { inset, rect, type Size } from '@retro/core';
import { type Surface, textWidth } from '@retro/display';
import { TICKS_PER_SECOND, UNTIMED } from '../setup.ts';
import { type Language, secondsText, WORDS } from '../words/index.ts';
import { drawPanel, drawWell, repainted, write } from './chrome.ts';
import { GREEN, NAVY, PALE, PINK, RED, WHITE } from './colours.ts';
import { numeral } from './numerals.ts';
import { CELL, tileSprite } from './tiles.ts';

export const HURRY_TICKS = 2 * TICKS_PER_SECOND;

type Reading = [language: Language, clock: number, ticksLeft: number, move: number, swaps: number];

/** The move clock or else the move's number, and how many X cells are left. */
export function createMeter(size: Size): (...reading: Reading) => Surface {
  return repainted<Reading>(size, (surface, language, clock, left, move, swaps) => {
    const words = WORDS[language];
    const well = rect(4, 2, size.width - 8, 23);
    drawPanel(surface);
    drawWell(surface, well);
    if (clock === UNTIMED) write(surface, words.move(move), size.width / 2, 10);
    else {
      const hurry = left < Math.min(HURRY_TICKS, clock);
      const bar = inset(rect(well.x, well.y + 15, well.width, 7), 4, 1);
      [...String(left).padStart(4, '0')].forEach((digit, index) => {
        surface.draw(numeral(digit, false, hurry ? PINK : WHITE, hurry ? RED : PALE), 8 + 15 * index, 5);
      });
      const seconds = secondsText(words, left, left < 10 * TICKS_PER_SECOND ? 1 : 0);
      write(surface, seconds, size.width - 8, 8, { colour: PALE, align: 'right' });
      surface.fill(NAVY, bar);
      surface.fill(hurry ? RED : GREEN, { ...bar, width: Math.ceil((bar.width * left) / clock) });
    }
    const count = words.swapsLeft(swaps);
    const x = (size.width - CELL.width - 4 - textWidth(count)) >> 1;
    const y = (size.height + 8) >> 1;
    surface.draw(tileSprite('X', 'next', CELL.width, CELL.height), x, y);
    write(surface, count, x + CELL.width + 4, y + 5, { align: 'left' });
  });
}
