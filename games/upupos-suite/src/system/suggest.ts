import { itemAt, range } from '@retro/core';

/** Insertions, deletions, changes and swaps of neighbours. */
function editDistance(from: string, to: string): number {
  const rows = [range(to.length + 1)];
  const at = (row: number, column: number): number => itemAt(itemAt(rows, row), column);
  for (let row = 1; row <= from.length; row++) {
    const costs = [row];
    rows.push(costs);
    for (let column = 1; column <= to.length; column++) {
      const changed = at(row - 1, column - 1) + Number(from[row - 1] !== to[column - 1]);
      const swapped = row > 1 && column > 1 && from[row - 1] === to[column - 2] && from[row - 2] === to[column - 1];
      costs.push(
        Math.min(swapped ? at(row - 2, column - 2) + 1 : changed, at(row - 1, column) + 1, at(row, column - 1) + 1),
      );
    }
  }
  return at(from.length, to.length);
}

/** The name that a mistyped word was most likely meant to be. */
export function closestName(typed: string, names: readonly string[]): string | undefined {
  const word = typed.toLowerCase();
  let [best, bestDistance]: [string | undefined, number] = [undefined, word.length > 4 ? 3 : 2];
  for (const name of names) {
    const distance = Math.abs(name.length - word.length) < bestDistance ? editDistance(word, name) : bestDistance;
    if (distance < bestDistance) [best, bestDistance] = [name, distance];
  }
  return (
    best ?? names.find((name) => word.length > 2 && name.length > 2 && (name.startsWith(word) || word.startsWith(name)))
  );
}
