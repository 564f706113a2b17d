// Positions and moves as Portable Draughts Notation writes them.
import { bitCount, InputError, lowestBit, shortened } from '@retro/core';
import { BLACK, type Side, sideName, WHITE } from '../../two-player/rules/sides.ts';
import { type Move, PIECES_A_SIDE, type Position, piecesOf } from './position.ts';
import { BOTTOM_ROW, only, SQUARES, squaresOf, TOP_ROW } from './squares.ts';

const SIDES: Readonly<Record<string, Side>> = { B: BLACK, W: WHITE };

/** `11-15`, or a capture's whole route: `22x15x8`. */
export function formatMove({ route, captured }: Move): string {
  return route.join(captured.length > 0 ? 'x' : '-');
}

export function formatFen(position: Position): string {
  const list = (side: Side): string =>
    squaresOf(piecesOf(position, side))
      .map((square) => `${position.kings & only(square) ? 'K' : ''}${square}`)
      .join(',');
  return `${position.turn === BLACK ? 'B' : 'W'}:W${list(WHITE)}:B${list(BLACK)}`;
}

export function readSquare(digits: string): number {
  const square = Number(digits);
  if (square >= 1 && square <= SQUARES) return square;
  throw new InputError(`there is no square ${shortened(digits, 12)}: they go from 1 to ${SQUARES}`);
}

/** The squares of `21`, `K30` or `1-12`. */
function readItem(item: string): { squares: number[]; king: boolean } {
  const [, king, from, to] = /^(K?)(\d+)(?:-K?(\d+))?$/.exec(item) ?? [];
  if (from === undefined) throw new InputError(`"${shortened(item, 12)}" is not a square such as 21, K30 or 1-12`);
  const [first, last] = [readSquare(from), readSquare(to ?? from)];
  if (last < first) throw new InputError(`the range ${first}-${last} runs backwards`);
  return { squares: Array.from({ length: last - first + 1 }, (_, index) => first + index), king: king === 'K' };
}

function checkSide(position: Position, side: Side): void {
  const pieces = piecesOf(position, side);
  if (bitCount(pieces) > PIECES_A_SIDE) throw new InputError(`${sideName(side)} has more than ${PIECES_A_SIDE} pieces`);
  const uncrowned = pieces & ~position.kings & (side === BLACK ? BOTTOM_ROW : TOP_ROW);
  if (uncrowned !== 0) throw new InputError(`${sideName(side)}'s man on ${lowestBit(uncrowned) + 1} must be a king`);
}

/** Reads `B:W21,22,K30:B1,2`, in either case and with any spaces, bare or as a `[FEN "…"]` tag. */
export function parseFen(text: string): Position {
  const bare = text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/(?<=\d)\s+(?=[\dK])/g, ',')
    .replace(/[\s"“”]/g, '')
    .replace(/^\[FEN(.*)\]$/, '$1')
    .replace(/\.$/, '');
  // Some programs add the move counters as further fields.
  const [first = '', ...lists] = bare.split(':').filter((field) => !/^[HF]\d+$/.test(field));
  const turn = SIDES[first];
  if (
    turn === undefined ||
    lists
      .map((list) => list.charAt(0))
      .sort()
      .join() !== 'B,W'
  ) {
    throw new InputError("a position is the side to move and both sides' squares, such as B:W21,22,K30:B1,2");
  }
  const position = { black: 0, white: 0, kings: 0, turn };
  for (const list of lists) {
    const items = list.slice(1).split(',');
    for (const { squares, king } of items.filter((item) => item !== '').map(readItem)) {
      for (const square of squares) {
        if ((position.black | position.white) & only(square)) throw new InputError(`square ${square} is given twice`);
        position[list.startsWith('B') ? 'black' : 'white'] |= only(square);
        if (king) position.kings |= only(square);
      }
    }
  }
  checkSide(position, BLACK);
  checkSide(position, WHITE);
  return position;
}
