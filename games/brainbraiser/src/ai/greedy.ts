import { legalMoves, type Position } from '../rules/board.ts';
import { PRIVILEGE_POINTS } from '../rules/rules.ts';

/** The rule of 1990: the highest value in the line, the first of equals, with X as 10. */
export function greedyMove(position: Position): number {
  const worth = (cell: number): number => {
    const tile = position.cells[cell];
    return typeof tile === 'number' ? tile : PRIVILEGE_POINTS;
  };
  return legalMoves(position).reduce((best, cell) => (worth(cell) > worth(best) ? cell : best));
}
