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
  tempo: 107,
  mover: [
    [0],
    [0, 0],
    [0, 0, 0],
    [0, 0, 1, -1],
    [0, -1, 1, 3, 10],
    [2, 3, 2, 1, 12, 9],
    [3, 3, 0, 5, 10, 16, 9],
    [1, 2, 5, 7, 10, 9, 17, 13],
    [7, 10, 18, 14, 31, 39, 29, 23, 32],
    [6, 6, 17, 8, 27, 37, 36, 19, 28, 19],
    [7, 13, 22, 25, 53, 60, 56, 28, 51, 42, 60],
    [0, 0, 0, -2, 6, 9, 8, 5, 17, 14, 30, 0],
  ],
  waiter: [
    [0],
    [0, 0],
    [0, 0, 0],
    [0, 1, 0, 0],
    [0, -1, 0, 3, 8],
    [2, 1, 1, 1, 10, 8],
    [2, 1, 1, 5, 8, 15, 10],
    [1, 3, 3, 6, 10, 7, 15, 14],
    [7, 6, 14, 15, 24, 30, 23, 31, 43],
    [4, 0, 13, 11, 18, 29, 29, 22, 16, 13],
    [8, 12, 19, 25, 49, 58, 56, 42, 114, 78, 81],
    [41, 22, 55, 56, 73, 81, 59, 46, 74, 66, 93, 104],
  ],
  play: [
    [0],
    [0, 0],
    [0, 0, 0],
    [1, 3, 0, 5],
    [5, 11, 6, 11, 21],
    [8, 13, 14, 16, 29, 30],
    [12, 17, 31, 23, 32, 35, 33],
    [8, 14, 17, 19, 34, 36, 41, 35],
    [19, 22, 37, 36, 54, 64, 54, 47, 52],
    [33, 36, 60, 47, 63, 65, 51, 53, 45, 32],
    [28, 26, 42, 35, 49, 57, 44, 43, 78, 58, 66],
    [0, 0, 0, 3, 13, 18, 18, 17, 30, 32, 33, 0],
  ],
  block: [
    [0],
    [0, 0],
    [0, 0, 0],
    [-2, -1, -2, -4],
    [1, 3, -3, -3, 6],
    [6, 3, 1, 1, 5, 5],
    [11, 11, 7, 6, 13, 15, 8],
    [7, 9, 6, 8, 14, 15, 23, 25],
    [20, 20, 22, 22, 34, 35, 34, 42, 65],
    [27, 27, 42, 40, 49, 49, 49, 49, 56, 48],
    [21, 24, 36, 40, 56, 60, 58, 55, 97, 79, 64],
    [50, 42, 69, 72, 89, 95, 85, 73, 101, 90, 106, 134],
  ],
};
