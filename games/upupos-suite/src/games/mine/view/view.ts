import { inset, itemAt } from '@retro/core';
import type { Sprite, Surface } from '@retro/display';
import { cellCentre, cellId, cellOf, cellRing, cellTargets, spriteAt } from '../../shared/view/grid.ts';
import { sparks } from '../../shared/view/particles.ts';
import type { BoardMoment, BoardView } from '../../shared/view/picture.ts';
import { spriteIn } from '../../shared/view/widgets.ts';
import { MINE, minesAround } from '../rules/field.ts';
import { type Hint, placeOf } from '../rules/hint.ts';
import { EXPLODED, FLAG, HIDDEN, isWon, type State } from '../rules/rules.ts';
import { boardSurface } from './board.ts';
import { drawPanel, type Modes } from './panel.ts';
import { type Face, looseCover, verdictBadge } from './tiles.ts';
import { canZoom, type FieldWindow, windowOn } from './window.ts';

export interface Marks extends Modes {
  readonly hint?: Hint;
}

const FADE_MILLISECONDS = 130;
const BLAST_MILLISECONDS = 600;

const FACE_NAMES: Partial<Record<Face, string>> = {
  flag: 'flagged',
  wrongFlag: 'wrongly flagged',
  exploded: 'exploded mine',
  0: 'clear',
};

/** At the end the whole truth shows. */
function faceOf(state: State, cell: number): Face {
  const shown = state.cells.charAt(cell);
  const mined = state.layout[cell] === MINE;
  if (shown === EXPLODED) return 'exploded';
  if (shown === FLAG) return state.lost && !mined ? 'wrongFlag' : 'flag';
  if (shown !== HIDDEN) return shown as Face;
  if (isWon(state)) return mined ? 'flag' : `${minesAround(state.deal, state.layout, cell)}`;
  return state.lost && mined ? 'mine' : 'hidden';
}

/** Changes spread in a ring from the last move. */
function delayOf({ deal: { width }, last, lost }: State, cell: number): number {
  return (
    (lost ? 36 : 20) * Math.hypot((cell % width) - (last % width), Math.floor(cell / width) - Math.floor(last / width))
  );
}

function effects({ grid, cells }: FieldWindow, { state, previous, elapsed }: BoardMoment<State, Marks>): Sprite[] {
  if (elapsed === Infinity) return [];
  return cells.flatMap((cell, index) => {
    const [face, before] = [faceOf(state, cell), faceOf(previous, cell)];
    if (face === before) return [];
    const centre = cellCentre(grid, index);
    const since = elapsed - delayOf(state, cell);
    if (face === 'exploded') {
      const progress = since / BLAST_MILLISECONDS;
      return [
        ...sparks(centre, 'orange', 5 * grid.cell, progress, 36),
        ...sparks(centre, 'yellow', 2.5 * grid.cell, progress, 20),
      ];
    }
    const progress = since / FADE_MILLISECONDS;
    if (progress < 0 || progress >= 1 || before !== 'hidden') return [];
    if (face === 'flag') return sparks(centre, 'yellow', grid.cell, progress, 6);
    return [spriteAt(looseCover(Math.round((grid.cell * Math.ceil(4 * (1 - progress))) / 5)), centre)];
  });
}

export const view: BoardView<State, Marks> = {
  needs({ deal }, { kind }) {
    const aspect = deal.width / deal.height;
    return { aspect: kind === 'portrait' ? Math.min(aspect, 1 / aspect) : Math.max(aspect, 1), panelHeight: 48 };
  },
  duration(previous, state) {
    const delays = [...state.cells].map((_, cell) =>
      faceOf(state, cell) === faceOf(previous, cell) ? 0 : delayOf(state, cell),
    );
    return Math.max(...delays) + (state.lost ? BLAST_MILLISECONDS : FADE_MILLISECONDS);
  },
  draw(table, moment) {
    const { state, previous, elapsed, marks, focus, showsCursor } = moment;
    const window = windowOn(table, state.deal, marks?.zoomOn);
    const { grid, cells } = window;
    const over = (surface: Surface, cell: number | undefined): Sprite[] => {
      const index = cells.indexOf(cell ?? -1);
      return index < 0 ? [] : [spriteAt(surface, cellCentre(grid, index))];
    };
    const faces = cells.map((cell) => faceOf(elapsed < delayOf(state, cell) ? previous : state, cell));
    const hint = marks?.hint;
    return {
      board: {
        sprites: [
          spriteIn(boardSurface(window, faces), inset(grid, -grid.border)),
          ...(hint?.numbers.flatMap((cell) => over(cellRing(grid.cell, 'pink'), cell)) ?? []),
          ...(hint?.cells.flatMap((cell) => over(verdictBadge(grid.cell, hint.mined), cell)) ?? []),
          ...(showsCursor ? over(cellRing(grid.cell, 'yellow'), cellOf(focus)) : []),
          ...effects(window, moment),
        ],
        targets: cellTargets(grid, (index) => {
          const cell = itemAt(cells, index);
          const face = faceOf(state, cell);
          return {
            id: cellId(cell),
            label: `${placeOf(state.deal, cell)}: ${FACE_NAMES[face] ?? face}`,
            hasSecondAction: true,
          };
        }),
      },
      panel: drawPanel(table.panel, state, canZoom(window), marks, focus),
      readouts: [{ label: 'Mines', value: String(isWon(state) ? 0 : state.deal.count - state.flags) }],
    };
  },
};
