/** By the higher of two line patterns, then the lower, as patterns.ts numbers them. Five needs no weight. */
export type PairWeights = readonly (readonly number[])[];

export interface Weights {
  /** The worth of having the move. */
  readonly tempo: number;
  /** The worth of an empty point to the side that moves, and to the side that waits. */
  readonly mover: PairWeights;
  readonly waiter: PairWeights;
  /** The urge to play on a point, for one's own patterns and for the other side's. 32 is a factor of e in likelihood. */
  readonly play: PairWeights;
  readonly block: PairWeights;
}

/** Fitted to self-play: docs/upupos-board-games.md gives the method. */
export const WEIGHTS: Weights = {
  tempo: 84,
  mover: [
    [0],
    [0, 0],
    [0, 0, 0],
    [0, 0, 1, -1],
    [0, 0, 1, 2, 6],
    [0, 0, 1, 2, 6, 6],
    [3, -1, 1, 2, 10, 10, 14],
    [2, 2, 3, 3, 6, 6, 15, 13],
    [8, 10, 10, 7, 27, 27, 29, 19, 38],
    [3, 5, 14, 8, 27, 27, 36, 26, 12, 21],
    [6, 12, 18, 20, 44, 44, 48, 49, 37, 36, 50],
    [0, 0, 0, -2, 5, 5, 9, 7, 14, 12, 25, 0],
  ],
  waiter: [
    [0],
    [0, 0],
    [0, 0, 0],
    [0, 1, 0, 0],
    [0, -1, 0, 2, 5],
    [0, -1, 0, 2, 5, 5],
    [2, -2, 1, 1, 8, 8, 13],
    [2, 3, 3, 3, 5, 5, 7, 11],
    [8, 6, 8, 8, 20, 20, 20, 21, 36],
    [1, -3, 11, 9, 19, 19, 29, 19, 12, 19],
    [9, 14, 15, 19, 37, 37, 45, 44, 71, 41, 70],
    [31, 18, 42, 54, 66, 66, 65, 49, 53, 49, 70, 85],
  ],
  play: [
    [0],
    [0, 0],
    [0, 0, 0],
    [1, 3, -1, 7],
    [7, 11, 8, 13, 23],
    [7, 11, 8, 13, 23, 23],
    [11, 18, 28, 20, 32, 32, 30],
    [10, 14, 16, 17, 31, 31, 37, 37],
    [25, 24, 36, 39, 58, 58, 63, 59, 75],
    [36, 40, 59, 48, 71, 71, 58, 60, 52, 53],
    [39, 33, 49, 46, 61, 61, 54, 54, 72, 61, 76],
    [0, 0, 0, 3, 14, 14, 18, 17, 35, 36, 38, 0],
  ],
  block: [
    [0],
    [0, 0],
    [0, 0, 0],
    [0, -2, -2, -4],
    [4, 3, -1, 0, 6],
    [4, 3, -1, 0, 6, 6],
    [9, 7, 7, 6, 15, 15, 14],
    [6, 11, 7, 9, 17, 17, 23, 28],
    [17, 21, 22, 22, 34, 34, 36, 44, 59],
    [25, 28, 41, 39, 47, 47, 47, 50, 59, 44],
    [22, 24, 35, 42, 55, 55, 57, 59, 88, 83, 59],
    [51, 48, 70, 74, 96, 96, 75, 78, 95, 95, 110, 135],
  ],
};
