export const BLACK = 0;
export const WHITE = 1;

/** Black moves first in both games. */
export type Side = typeof BLACK | typeof WHITE;

export function otherSide(side: Side): Side {
  return (side ^ 1) as Side;
}

export function sideName(side: Side): string {
  return side === BLACK ? 'Black' : 'White';
}
