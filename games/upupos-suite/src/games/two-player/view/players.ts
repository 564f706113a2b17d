import { itemAt, type Rect } from '@retro/core';
import { cached, drawText, font8x16, type Sprite, type Surface } from '@retro/display';
import { spriteAt } from '../../shared/view/grid.ts';
import { tone } from '../../shared/view/palette.ts';
import { paintShape, rim, roundedBox } from '../../shared/view/shapes.ts';
import { divided, type Table } from '../../shared/view/table.ts';
import { cardSurface, spriteIn } from '../../shared/view/widgets.ts';
import { playerName, type Seats } from '../rules/seats.ts';
import { BLACK, type Side, WHITE } from '../rules/sides.ts';

export const BADGE_SIZE = 24;

export interface PlayerLook {
  /** The side's piece, `BADGE_SIZE` across. */
  readonly badge: Surface;
  /** At most 8 characters. */
  readonly status: string;
}

const card = cached((name: string, status: string, active: boolean, width: number, height: number) => {
  const surface = cardSurface(width, height);
  if (active) {
    paintShape(surface, roundedBox(surface.bounds, 7), tone('slate', 0.5));
    paintShape(surface, rim(roundedBox(surface.bounds, 7), 2), tone('yellow', 0.6));
  }
  const left = width > 110 ? 40 : 32;
  drawText(surface, name, left, height / 2 - (status ? 16 : 8), { font: font8x16, colour: tone('slate', 1) });
  drawText(surface, status, left, height / 2, {
    font: font8x16,
    colour: active ? tone('yellow', 0.65) : tone('slate', 0.85),
  });
  return surface;
}, 16);

function cardArea(table: Table, side: Side): Rect {
  return itemAt(divided(table.readouts, 2), side);
}

export function badgeCentre(table: Table, side: Side): { x: number; y: number } {
  const { x, y, width, height } = cardArea(table, side);
  return { x: x + (width > 110 ? 21 : 16), y: y + height / 2 };
}

/** A card for each player, in the readouts' place. That of the one who is to move is lit. */
export function drawPlayers(
  table: Table,
  seats: Seats,
  active: Side | undefined,
  lookOf: (side: Side) => PlayerLook,
): Sprite[] {
  return ([BLACK, WHITE] as const).flatMap((side) => {
    const area = cardArea(table, side);
    const { badge, status } = lookOf(side);
    return [
      spriteIn(card(playerName(seats, side), status, side === active, area.width, area.height), area),
      spriteAt(badge, badgeCentre(table, side)),
    ];
  });
}
