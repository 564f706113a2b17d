/** A board as a string, with one cell changed. */
export function withCell(board: string, index: number, character: string): string {
  return board.slice(0, index) + character + board.slice(index + 1);
}

/** The places in a board that hold a character. */
export function cellsWith(board: string, character: string): number[] {
  const cells: number[] = [];
  for (let at = board.indexOf(character); at >= 0; at = board.indexOf(character, at + 1)) cells.push(at);
  return cells;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
