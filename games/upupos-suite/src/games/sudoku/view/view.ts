import { centreOf, inset, itemAt, type Rect, range, rect } from '@retro/core';
import { cached, type Surface } from '@retro/display';
import {
  cellArea,
  cellOf,
  cellRing,
  cellTargets,
  fitGrid,
  framedSurface,
  type Grid,
  labelFrame,
  spriteAt,
} from '../../shared/view/grid.ts';
import { tone } from '../../shared/view/palette.ts';
import type { BoardMoment, BoardView } from '../../shared/view/picture.ts';
import { spriteIn } from '../../shared/view/widgets.ts';
import { listedDigits } from '../rules/deduction.ts';
import { BLANK, CELLS, clashesWith, columnOf, digitAt, digitBit, rowOf, sees, unitsOf } from '../rules/grid.ts';
import type { Hint } from '../rules/hint.ts';
import { isDraft, isSolved, type State } from '../rules/rules.ts';
import { digitCell, type Ground, marksCell } from './cells.ts';
import { drawKeypad } from './keypad.ts';

export interface Marks {
  readonly selected: number;
  readonly pencil: boolean;
  /** The control that switches to pencil marks. */
  readonly pencilKey?: string;
  readonly hint?: Hint;
}

const SWELL_MILLISECONDS = 140;
const WAVE_STEP_MILLISECONDS = 45;
const GLOW_MILLISECONDS = 270;

/** The cells of every row, column and box that the last move completed without a clash. All, if it solved the puzzle. */
export function completedCells(state: State): number[] {
  const { grid, last } = state;
  if (isSolved(state)) return range(CELLS);
  if (last < 0 || grid[last] === BLANK) return [];
  return unitsOf(last)
    .filter(({ cells }) => cells.every((cell) => grid[cell] !== BLANK && clashesWith(grid, cell).length === 0))
    .flatMap(({ cells }) => cells);
}

/** A cell without the ruling on its top and left. Boxes are ruled thicker. */
function faceOf(grid: Grid, cell: number): Rect {
  const { x, y } = cellArea(grid, cell);
  return rect(
    x + 2 * Math.floor(columnOf(cell) / 3) - 2,
    y + 2 * Math.floor(rowOf(cell) / 3) - 2,
    grid.cell - 1,
    grid.cell - 1,
  );
}

const boardSurface = cached((cell: number, border: number) => {
  const surface = framedSurface(9 * cell + 3, 9 * cell + 3, border - 2, 'wood', 0.42);
  const grid = { x: border, y: border, width: 9 * cell, height: 9 * cell, columns: 9, rows: 9, cell, border };
  surface.fill(tone('slate', 0.3), rect(border - 3, border - 3, 9 * cell + 5, 9 * cell + 5));
  for (const corner of range(CELLS).filter((index) => columnOf(index) % 3 === 0 && rowOf(index) % 3 === 0))
    surface.fill(tone('paper', 0.45), { ...faceOf(grid, corner), width: 3 * cell - 1, height: 3 * cell - 1 });
  labelFrame(surface, { ...grid, border: border - 2 }, tone('wood', 0.95));
  return surface;
}, 2);

function groundOf(cell: number, clashes: boolean, { state, marks }: BoardMoment<State, Marks>): Ground {
  const { grid, last } = state;
  const selected = marks?.selected ?? last;
  const hint = marks?.hint;
  if (isSolved(state)) return 'plain';
  if (hint)
    return cell === hint.cell && !hint.candidates ? 'advised' : hint.pattern.includes(cell) ? 'pattern' : 'plain';
  if (cell === selected) return 'selected';
  if (clashes) return 'clash';
  if (grid[cell] !== BLANK && grid[cell] === grid[selected]) return 'same';
  return selected >= 0 && sees(cell, selected) ? 'peer' : 'plain';
}

/** A light that runs outwards from the last move. */
function waveAt(cell: number, { state: { last }, elapsed }: BoardMoment<State, Marks>): Ground | undefined {
  const steps = Math.abs(rowOf(cell) - rowOf(last)) + Math.abs(columnOf(cell) - columnOf(last));
  const progress = (elapsed - steps * WAVE_STEP_MILLISECONDS) / GLOW_MILLISECONDS;
  return progress < 0 || progress >= 1 ? undefined : Math.abs(progress - 0.45) < 0.25 ? 'flash' : 'glow';
}

function cellSurface(size: number, cell: number, inWave: boolean, moment: BoardMoment<State, Marks>): Surface {
  const { state, marks, elapsed } = moment;
  const digit = digitAt(state.grid, cell);
  const clashes = clashesWith(state.grid, cell).length > 0;
  const ground = (inWave && waveAt(cell, moment)) || groundOf(cell, clashes, moment);
  if (digit > 0) {
    const swell = cell === state.last ? Math.max(0, Math.ceil(2 - (2 * elapsed) / SWELL_MILLISECONDS)) : 0;
    return digitCell(size, ground, digit, state.givens[cell] !== BLANK || isDraft(state), clashes, swell);
  }
  const hint = marks?.hint;
  const pencilled = itemAt(hint?.candidates ?? state.marks, cell);
  const chosen = marks && !hint ? digitAt(state.grid, marks.selected) : 0;
  const struck = hint?.removals.find((removal) => removal.cell === cell)?.digits ?? 0;
  return marksCell(size, ground, pencilled, chosen && pencilled & digitBit(chosen), struck);
}

function contentOf({ grid, givens, marks }: State, cell: number): string {
  if (grid[cell] === BLANK) return marks[cell] ? `empty, marked ${listedDigits(itemAt(marks, cell))}` : 'empty';
  return `${grid[cell]}${givens[cell] === BLANK ? '' : ', given'}${clashesWith(grid, cell).length > 0 ? ', clashes' : ''}`;
}

export const view: BoardView<State, Marks> = {
  needs: (_, { kind }) => ({ aspect: 1, panelHeight: kind === 'portrait' ? 100 : 170 }),
  duration(previous, state) {
    if (previous.grid === state.grid) return 0;
    return completedCells(state).length > 0
      ? (isSolved(state) ? 16 : 8) * WAVE_STEP_MILLISECONDS + GLOW_MILLISECONDS
      : SWELL_MILLISECONDS;
  },
  draw(table, moment) {
    const { state, previous, marks, focus, showsCursor, elapsed } = moment;
    const grid = fitGrid(table.board, 9, 9, table.kind === 'desktop' ? 22 : 15);
    const wave = elapsed < Infinity && previous.grid !== state.grid ? completedCells(state) : [];
    const ringed = [
      { cell: showsCursor ? cellOf(focus) : undefined, hue: 'blue' },
      { cell: isSolved(state) ? undefined : marks?.selected, hue: marks?.hint ? 'green' : 'orange' },
    ] as const;
    return {
      board: {
        sprites: [
          spriteIn(boardSurface(grid.cell, grid.border), inset(grid, -grid.border)),
          ...range(CELLS).map((cell) =>
            spriteIn(cellSurface(grid.cell - 1, cell, wave.includes(cell), moment), faceOf(grid, cell)),
          ),
          ...ringed.flatMap(({ cell, hue }) =>
            cell === undefined ? [] : [spriteAt(cellRing(grid.cell - 1, hue), centreOf(faceOf(grid, cell)))],
          ),
        ],
        targets: cellTargets(grid, (cell) => ({
          label: `Row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}: ${contentOf(state, cell)}`,
          selected: cell === marks?.selected,
        })),
      },
      panel: drawKeypad(table, state, marks?.pencil ?? false, marks?.pencilKey, focus),
      readouts: [{ label: 'Left', value: String(state.grid.replace(/\d/g, '').length) }],
    };
  },
};
