import { bitCount, contains, itemAt, type Point } from '@retro/core';
import type { Sprite, Surface } from '@retro/display';
import {
  cellArea,
  cellCentre,
  cellOf,
  cellRing,
  cellTargets,
  fitGrid,
  type Grid,
  spriteAt,
} from '../../shared/view/grid.ts';
import type { Hue } from '../../shared/view/palette.ts';
import type { BoardMoment, BoardView } from '../../shared/view/picture.ts';
import type { Table } from '../../shared/view/table.ts';
import { levelAt, nearSide } from '../../two-player/rules/seats.ts';
import { sideName } from '../../two-player/rules/sides.ts';
import { BADGE_SIZE, badgeCentre, drawPlayers } from '../../two-player/view/players.ts';
import { drawScoreSheet, tableNeeds } from '../../two-player/view/score-sheet.ts';
import { beginning } from '../rules/choosing.ts';
import { scoreSheet } from '../rules/pdn.ts';
import { endOf, type Move, pieceOn, piecesOf } from '../rules/position.ts';
import { movesIn, type State } from '../rules/rules.ts';
import { squaresOf } from '../rules/squares.ts';
import { boardSurface, cellOfSquare, litSquare, SIDE, squareOfCell } from './board.ts';
import { drawMove, moveMilliseconds, pieceAt } from './motion.ts';
import { arrow, dutyRing, landingDot, pieceSurface, preyCross } from './pieces.ts';

export interface Marks {
  /** The chosen piece's square, and those that it has been taken to so far. */
  readonly route: readonly number[];
  readonly hint?: Move;
  /** How many hops of the last move the player made by hand, so that they are not shown again. */
  readonly skipped: number;
}

const NO_MARKS: Marks = { route: [], skipped: 0 };
const PDN_BUTTON = { id: 'pdn', label: 'Save the game as PDN', caption: 'Export' };

/** One drawing of the board. */
class Painter {
  private readonly marks: Marks;
  /** Those open to a person now. */
  private readonly moves: readonly Move[];
  private readonly route: readonly number[];
  private readonly onward: readonly Move[];
  private readonly held: Point | undefined;

  constructor(
    private readonly table: Table,
    private readonly grid: Grid,
    private readonly moment: BoardMoment<State, Marks>,
  ) {
    const { state, marks, drag } = moment;
    this.marks = marks ?? NO_MARKS;
    this.moves = marks && !levelAt(state.deal, state.position.turn) ? movesIn(state) : [];
    const dragged = this.squareOf(drag?.id);
    const { route } = this.marks;
    this.route = dragged === undefined || dragged === route.at(-1) ? route : [dragged];
    this.onward = this.route.length > 0 ? beginning(this.moves, this.route) : [];
    this.held = dragged === undefined ? undefined : drag;
  }

  sprites(): Sprite[] {
    const { grid, moment } = this;
    const surface = boardSurface(grid.cell, grid.border, nearSide(moment.state.deal));
    const cursor = moment.showsCursor ? cellOf(moment.focus) : undefined;
    return [
      { surface, x: grid.x - grid.border, y: grid.y - grid.border },
      ...this.ground(),
      ...(cursor === undefined || this.held
        ? []
        : [spriteAt(cellRing(grid.cell - 2, 'cyan'), cellCentre(grid, cursor))]),
      ...this.pieces(),
      ...this.hintArrows(),
    ];
  }

  targets(): ReturnType<typeof cellTargets> {
    const { position, deal } = this.moment.state;
    const { route } = this.marks;
    return cellTargets(this.grid, (cell) => {
      const square = squareOfCell(cell, nearSide(deal));
      if (square === undefined) return { label: 'Light square' };
      const piece = pieceOn(position, square);
      const content = piece ? `${sideName(piece.side).toLowerCase()} ${piece.king ? 'king' : 'man'}` : 'empty';
      const [move] = beginning(this.moves, [square]);
      const duty = move && (move.captured.length > 0 ? ', must capture' : ', can move');
      const reached = this.landings().includes(square) ? ', can be reached' : '';
      const selected = square === route.at(-1);
      const draggable = selected || (this.moves.length > 0 && piece?.side === position.turn);
      return { label: `${square}, ${content}${duty ?? reached}`, selected, draggable };
    });
  }

  private squareOf(id: string | undefined): number | undefined {
    const cell = cellOf(id);
    return cell === undefined ? undefined : squareOfCell(cell, nearSide(this.moment.state.deal));
  }

  private readonly centreOf = (square: number): Point =>
    cellCentre(this.grid, cellOfSquare(square, nearSide(this.moment.state.deal)));

  private on(squares: readonly (number | undefined)[], surfaceOf: (square: number) => Surface): Sprite[] {
    return [...new Set(squares)].flatMap((square) =>
      square ? spriteAt(surfaceOf(square), this.centreOf(square)) : [],
    );
  }

  /** The square under a dragged piece, if it can go there. */
  private dropSquare(): number | undefined {
    const { held, grid } = this;
    const isUnder = (square: number): boolean =>
      held !== undefined && contains(cellArea(grid, cellOfSquare(square, nearSide(this.moment.state.deal))), held);
    return this.landings().find(isUnder);
  }

  /** Where the chosen piece can be put: after its next jump, or at its route's end. */
  private landings(): number[] {
    return this.onward.flatMap((move) => [itemAt(move.route, this.route.length), endOf(move)]);
  }

  /** All that lies under the pieces. */
  private ground(): Sprite[] {
    const { route, onward } = this;
    const { cell } = this.grid;
    const lit = (hue: Hue) => (square: number) => litSquare(square, cell, hue);
    const mustCapture = route.length > 1 ? [] : this.moves.filter(({ captured }) => captured.length > 0);
    return [
      ...this.on(this.moment.state.last?.route ?? [], lit('yellow')),
      ...this.on([...route, this.dropSquare()], lit('green')),
      ...this.on(
        mustCapture.map((move) => move.route[0]),
        () => dutyRing(cell),
      ),
      ...this.on(
        onward.flatMap((move) => move.route.slice(route.length + 1)),
        () => landingDot(Math.round(cell * 0.6)),
      ),
      ...this.on(this.landings(), () => landingDot(cell)),
    ];
  }

  private pieces(): Sprite[] {
    const { route, held, centreOf } = this;
    const { cell } = this.grid;
    const { state, previous, elapsed } = this.moment;
    const { position, last } = state;
    const arriving =
      last && elapsed < moveMilliseconds(previous.position, last) && previous !== state ? last : undefined;
    const sprites = squaresOf(position.black | position.white).flatMap((square) => {
      const piece = pieceOn(position, square);
      const elsewhere = square === route[0] || (arriving && square === endOf(arriving));
      return piece && !elsewhere ? pieceAt(piece, centreOf(square), cell) : [];
    });
    if (arriving) {
      const trophies = badgeCentre(this.table, previous.position.turn);
      sprites.push(...drawMove({ cell, centreOf, trophies }, previous.position, arriving, elapsed, this.marks.skipped));
    }
    sprites.push(
      ...this.on(
        this.onward.flatMap(({ captured }) => captured),
        () => preyCross(cell),
      ),
    );
    const chosen = route[0] && pieceOn(position, route[0]);
    if (chosen) sprites.push(pieceAt(chosen, held ?? centreOf(itemAt(route, route.length - 1)), cell, held ? 1.2 : 1));
    return sprites;
  }

  private hintArrows(): Sprite[] {
    const stops = (this.marks.hint?.route ?? []).map(this.centreOf);
    return stops.slice(1).map((to, index) => {
      const from = itemAt(stops, index);
      const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
      return spriteAt(arrow(to.x - from.x, to.y - from.y, this.grid.cell), middle);
    });
  }
}

/** A long route is cut to its ends. */
function brief(move: string | undefined): string {
  return move?.replace(/x.*x/, 'x') ?? '...';
}

export const view: BoardView<State, Marks> = {
  needs: tableNeeds,
  duration: (previous, { last }) => (last ? moveMilliseconds(previous.position, last) : 0),
  draw(table, moment) {
    const { state, marks, focus } = moment;
    const { deal, position, ending } = state;
    const moves = scoreSheet(state).map(brief);
    const painter = new Painter(table, fitGrid(table.board, SIDE, SIDE, table.kind === 'desktop' ? 14 : 6), moment);
    const players = drawPlayers(table, deal, ending ? ending.winner : position.turn, (side) => ({
      badge: pieceSurface(side, false, BADGE_SIZE + 4),
      status: `${bitCount(piecesOf(position, side))} left`,
    }));
    return {
      board: { sprites: [...players, ...painter.sprites()], targets: painter.targets() },
      panel: drawScoreSheet(table.panel, moves, marks && moves.length > 0 ? PDN_BUTTON : undefined, focus),
      readouts: [],
      resultButton: PDN_BUTTON,
    };
  },
};
