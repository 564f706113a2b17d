import { checked, InputError, integerTextSchema, shortened } from '@retro/core';
import * as v from 'valibot';
import { CELL_COUNT, type Cell, COLUMNS, cellAt, columnOf, type Position, ROWS, rowOf } from './board.ts';

const MAX_SCORE = 999_999;

const HEAD = v.object({
  player: integerTextSchema(1, 2),
  row: integerTextSchema(0, ROWS - 1),
  col: integerTextSchema(0, COLUMNS - 1),
  score1: integerTextSchema(0, MAX_SCORE),
  score2: integerTextSchema(0, MAX_SCORE),
});
const FIELD_COUNT = Object.keys(HEAD.entries).length + CELL_COUNT;

function parseCell(field: string, cell: number): Cell {
  if (field === '.') return null;
  if (field.toUpperCase() === 'X') return 'X';
  if (/^[+-]?\d$/.test(field)) return Number(field) + 0;
  const place = `row ${rowOf(cell)}, col ${columnOf(cell)}`;
  throw new InputError(`the cell at ${place} must be -9 to 9, X or ".", not "${shortened(field, 20)}"`);
}

/** Reads `player row col score1 score2` and the cells in reading order. */
export function parsePosition(line: string): Position {
  const fields = line.normalize('NFKC').replaceAll('−', '-').trim().split(/\s+/);
  if (fields.length !== FIELD_COUNT) {
    throw new InputError(
      `a position has ${FIELD_COUNT} fields (player row col score1 score2 and ${CELL_COUNT} cells), not ${fields.length}`,
    );
  }
  const [player, row, col, score1, score2, ...cells] = fields;
  const head = checked(HEAD, { player, row, col, score1, score2 });
  return {
    player: head.player === 1 ? 0 : 1,
    cursor: cellAt(head.row, head.col),
    scores: [head.score1, head.score2],
    cells: cells.map(parseCell),
  };
}
