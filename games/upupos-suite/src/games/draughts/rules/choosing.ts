// From what a player points at or types to a legal move, or to the rule that forbids it.
import { InputError, itemAt } from '@retro/core';
import { normalised, partsOf, readNumber } from '../../shared/rules/typing.ts';
import { BLACK, sideName } from '../../two-player/rules/sides.ts';
import { legalMoves } from './moves.ts';
import { formatMove, readSquare } from './notation.ts';
import { endOf, type Move, pieceOn } from './position.ts';
import { movesIn, type State } from './rules.ts';
import { only, placeOf, squareAt } from './squares.ts';

export function beginning(moves: readonly Move[], route: readonly number[]): Move[] {
  return moves.filter((move) => route.every((square, index) => move.route[index] === square));
}

/** The moves that go on from a route to `square`: with their next jump or, failing that, in the end. */
export function leadingTo(moves: readonly Move[], route: readonly number[], square: number): Move[] {
  const direct = beginning(moves, [...route, square]);
  return direct.length > 0 ? direct : beginning(moves, route).filter((move) => endOf(move) === square);
}

function listed(moves: readonly Move[]): string {
  return moves.slice(0, 3).map(formatMove).join(' or ');
}

/** The rule that keeps a route, or the start of one, from being played. */
export function objectionTo(state: State, route: readonly number[]): string {
  const { position, deal } = state;
  const [from, to] = [itemAt(route, 0), route[1]];
  const piece = pieceOn(position, from);
  if (!piece) return `there is no piece on ${from}`;
  if (piece.side !== position.turn) return `the piece on ${from} is ${sideName(piece.side)}’s`;
  const moves = movesIn(state);
  const most = itemAt(moves, 0).captured.length;
  if (most > 0) {
    const jumpsToo =
      deal.variant === 'house' && most > 1 && canJump(state, from) && beginning(moves, [from]).length === 0;
    return `${jumpsToo ? `house rules: you must take the most pieces, ${most}` : 'you must capture'}: ${listed(moves)}`;
  }
  if (to === undefined) return `the piece on ${from} is blocked`;
  if (pieceOn(position, to)) return `square ${to} is taken`;
  const backwards =
    !piece.king && Math.abs(placeOf(to).row - placeOf(from).row) === 1 && to < from === (piece.side === BLACK);
  return backwards ? 'only a king steps backwards' : 'a piece steps to the next square along a diagonal';
}

/** Whether a piece has any jump under house rules, which is whether it would have one as an English king. */
function canJump({ position }: State, square: number): boolean {
  const asKing = { ...position, kings: position.kings | only(square) };
  return beginning(legalMoves(asKing, 'english'), [square]).some(({ captured }) => captured.length > 0);
}

/** A square as the original names it: row and column, from 7 at Black's back corner down to 0. */
export function coordinatesOf(square: number): string {
  const { row, column } = placeOf(square);
  return `${7 - row},${7 - column}`;
}

/** `place 2 5,6 4,7`: how many squares there are, then each one's row and column. */
function readPlacement([count, ...numbers]: readonly string[]): number[] {
  const squares = readNumber(count, { name: 'the number of squares', min: 2, max: 10 });
  if (numbers.length !== 2 * squares)
    throw new InputError(`"place ${squares}" takes ${squares} squares, each as row,column`);
  return Array.from({ length: squares }, (_, index) => {
    const row = readNumber(numbers[2 * index], { name: 'a row', min: 0, max: 7 });
    const column = readNumber(numbers[2 * index + 1], { name: 'a column', min: 0, max: 7 });
    const square = squareAt(7 - row, 7 - column);
    if (square === undefined) throw new InputError(`${row},${column} is a light square`);
    return square;
  });
}

function readRoute(text: string): number[] {
  const plain = normalised(text);
  if (plain.startsWith('place')) return readPlacement(partsOf(plain.slice('place'.length)));
  const parts = partsOf(plain.replace(/[-–—−x×:]/g, ' '));
  if (parts.length < 2 || parts.some((part) => !/^\d+$/.test(part))) {
    throw new InputError('a move names the square that it starts on and the one that it goes to');
  }
  return parts.map(readSquare);
}

/** Reads `11-15`, `22x15x8`, `22x8` where that is one route, or `place 2 5,6 4,7`. Throws an `InputError`. */
export function readMove(state: State, text: string): Move {
  const route = readRoute(text);
  const moves = movesIn(state);
  const [start, end] = [route.slice(0, -1), itemAt(route, route.length - 1)];
  const exact = beginning(moves, route).filter((move) => move.route.length === route.length);
  const ending = exact.length > 0 ? exact : beginning(moves, start).filter((move) => endOf(move) === end);
  if (ending.length === 1) return itemAt(ending, 0);
  if (ending.length > 1) throw new InputError(`name the whole route: ${listed(ending)}`);
  const longer = beginning(moves, route);
  throw new InputError(
    longer.length > 0 ? `a capture goes on to its end: ${listed(longer)}` : objectionTo(state, route),
  );
}
