import type { Layout } from '@retro/cabinet/contract';
import { type Rect, rect } from '@retro/core';
import { cached, drawText, font8x16 } from '@retro/display';
import { tone } from '../../shared/view/palette.ts';
import { paintShape, roundedBox } from '../../shared/view/shapes.ts';
import type { Needs } from '../../shared/view/table.ts';
import { type Button, cardSurface, type Drawing, drawButtons, spriteIn } from '../../shared/view/widgets.ts';

/** Two rows of moves, or a button that a finger can hit. */
const SHEET_HEIGHT = 46;
const SHEET_HEIGHTS = { portrait: SHEET_HEIGHT, landscape: 172, desktop: 244 } as const;

const ROW = 18;
const NUMBER_WIDTH = 44;
const BUTTON_WIDTH = 68;

/** A square board, and the list of moves beside it. */
export function tableNeeds(_state: unknown, { kind }: Layout): Needs {
  return { aspect: 1, panelHeight: SHEET_HEIGHTS[kind] };
}

/** `text` holds the moves from the first one shown, with `|` between them. */
const sheet = cached((text: string, firstNumber: number, width: number, height: number, inset: number) => {
  const surface = cardSurface(width, height);
  const moves = text === '' ? [] : text.split('|');
  const column = Math.min(104, Math.floor((width - inset - NUMBER_WIDTH - 8) / 2));
  const quiet = { font: font8x16, colour: tone('slate', 0.8) };
  if (moves.length === 0)
    drawText(surface, 'No moves yet.', (width - inset) / 2, height / 2 - 8, { ...quiet, align: 'centre' });
  moves.forEach((move, index) => {
    const [x, y] = [NUMBER_WIDTH + (index % 2) * column, 5 + (index >> 1) * ROW];
    const last = index === moves.length - 1;
    if (index % 2 === 0) drawText(surface, `${firstNumber + index / 2}.`, x - 4, y + 1, { ...quiet, align: 'right' });
    if (last) paintShape(surface, roundedBox(rect(x, y, column, ROW), 4), tone('slate', 0.45));
    drawText(surface, move, x + 6, y + 1, {
      font: font8x16,
      colour: last ? tone('yellow', 0.65) : tone('slate', 0.95),
    });
  });
  return surface;
}, 3);

/** The latest moves that fit, with Black's at the even places, and a button of the game's own in the corner. */
export function drawScoreSheet(
  area: Rect,
  moves: readonly string[],
  button: Omit<Button, 'area'> | undefined,
  focus: string | undefined,
): Drawing {
  const hidden = Math.max(0, Math.ceil(moves.length / 2) - Math.floor((area.height - 10) / ROW));
  const text = moves.slice(2 * hidden).join('|');
  const beside = area.height <= SHEET_HEIGHT + ROW;
  const width = button && beside ? area.width - BUTTON_WIDTH - 4 : area.width;
  const margin = beside ? 0 : 4;
  const place = rect(
    area.x + area.width - BUTTON_WIDTH - margin,
    area.y + margin,
    BUTTON_WIDTH,
    beside ? area.height : SHEET_HEIGHT,
  );
  const { sprites, targets } = drawButtons(button ? [{ ...button, area: place }] : [], focus);
  const card = sheet(text, hidden + 1, width, area.height, button && !beside ? BUTTON_WIDTH : 0);
  return { sprites: [spriteIn(card, area), ...sprites], targets };
}
