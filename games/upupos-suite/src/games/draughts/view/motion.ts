// A move as it is shown: the piece hops along its route, and what it takes flies to its player's card.
import { clamp, eased, itemAt, lerp, type Point } from '@retro/core';
import { cached, type Sprite, scaled } from '@retro/display';
import { spriteAt } from '../../shared/view/grid.ts';
import { sparks } from '../../shared/view/particles.ts';
import type { Side } from '../../two-player/rules/sides.ts';
import { BADGE_SIZE } from '../../two-player/view/players.ts';
import { crowns, endOf, type Move, type Piece, type Position, pieceOn } from '../rules/position.ts';
import { pieceSurface } from './pieces.ts';

const STEP_MILLISECONDS = 190;
const JUMP_MILLISECONDS = 260;
const FLIGHT_MILLISECONDS = 420;
/** Sizes are rounded to this, so that few surfaces are drawn. */
const SIZE_STEP = 4;

export interface Stage {
  readonly cell: number;
  centreOf(square: number): Point;
  /** Where the captured pieces go. */
  readonly trophies: Point;
}

export function hopMilliseconds({ captured }: Move): number {
  return captured.length > 0 ? JUMP_MILLISECONDS : STEP_MILLISECONDS;
}

export function moveMilliseconds(before: Position, move: Move): number {
  const hasFlourish = move.captured.length > 0 || crowns(before, move);
  return (move.route.length - 1) * hopMilliseconds(move) + (hasFlourish ? FLIGHT_MILLISECONDS : 0);
}

function between(from: Point, to: Point, progress: number): Point {
  return { x: lerp(from.x, to.x, eased(progress)), y: lerp(from.y, to.y, eased(progress)) };
}

/** Stretched, not drawn anew: that would cost a frame, and a piece in motion hides it. */
const resized = cached((side: Side, king: boolean, cell: number, change: number) =>
  scaled(pieceSurface(side, king, cell), 1 + change / cell),
);

export function pieceAt({ side, king }: Piece, centre: Point, cell: number, scale = 1): Sprite {
  const change = SIZE_STEP * Math.round((cell * (scale - 1)) / SIZE_STEP);
  return spriteAt(change === 0 ? pieceSurface(side, king, cell) : resized(side, king, cell, change), centre);
}

/** The moving piece and its prey, `elapsed` milliseconds on. The player has already made the first `skipped` hops. */
export function drawMove(stage: Stage, before: Position, move: Move, elapsed: number, skipped: number): Sprite[] {
  const { cell, centreOf, trophies } = stage;
  const { route, captured } = move;
  const [hops, hopTime] = [route.length - 1, hopMilliseconds(move)];
  const since = (hop: number): number => (elapsed - Math.max(0, hop - skipped) * hopTime) / FLIGHT_MILLISECONDS;

  const prey = captured.flatMap((square, index) => {
    const [piece, flown] = [pieceOn(before, square), Math.max(0, since(index + 0.7))];
    if (!piece || flown >= 1) return [];
    const place = between(centreOf(square), trophies, flown * flown);
    return [
      pieceAt(piece, place, cell, lerp(1, BADGE_SIZE / cell, flown)),
      ...sparks(centreOf(square), 'orange', cell, flown),
    ];
  });

  const done = Math.min(hops, skipped + elapsed / hopTime);
  const hop = Math.min(hops - 1, Math.floor(done));
  const { x, y } = between(centreOf(itemAt(route, hop)), centreOf(itemAt(route, hop + 1)), done - hop);
  const lift = captured.length > 0 ? Math.sin(Math.PI * (done - hop)) : 0;
  const crowning = crowns(before, move) ? clamp(since(hops), 0, 1) : 0;
  const piece = done < hops ? pieceOn(before, itemAt(route, 0)) : pieceOn(move.after, endOf(move));
  const scale = 1 + 0.25 * (lift + Math.sin(Math.PI * crowning));
  return [
    ...prey,
    ...(piece ? [pieceAt(piece, { x, y: y - 0.25 * cell * lift }, cell, scale)] : []),
    ...sparks({ x, y }, 'yellow', 1.3 * cell, crowning, 16),
  ];
}
