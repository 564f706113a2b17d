import type { Level } from '../rules/deal.ts';

/** What sets one level apart from another. Times are in ticks and lengths in pixels. */
export interface Skill {
  /** How late it sees the other tank and its shells. */
  readonly reaction: number;
  /** The least time between two taps of a turn button. */
  readonly tapInterval: number;
  /** How long it holds its aim before it fires. */
  readonly aimTime: number;
  readonly shotInterval: number;
  /** The most rebounds that it plans a shot with. */
  readonly banks: number;
  /** The longest shot that it tries. */
  readonly range: number;
  /** The share of the other tank's shells that it notices. */
  readonly vigilance: number;
  /** How far ahead it sees a shell coming. */
  readonly foresight: number;
  /** Aims at where a moving tank will be, and keeps out of the line of its gun. */
  readonly cunning: boolean;
  /** The share of the time that it stands and dithers. */
  readonly idleness: number;
}

export const SKILLS: Readonly<Record<Level, Skill>> = {
  recruit: {
    reaction: 32,
    tapInterval: 18,
    aimTime: 40,
    shotInterval: 110,
    banks: 1,
    range: 420,
    vigilance: 0.35,
    foresight: 30,
    cunning: false,
    idleness: 0.25,
  },
  veteran: {
    reaction: 20,
    tapInterval: 11,
    aimTime: 14,
    shotInterval: 50,
    banks: 1,
    range: 560,
    vigilance: 0.8,
    foresight: 42,
    cunning: false,
    idleness: 0.05,
  },
  ace: {
    reaction: 11,
    tapInterval: 6,
    aimTime: 0,
    shotInterval: 22,
    banks: 3,
    range: 900,
    vigilance: 1,
    foresight: 54,
    cunning: true,
    idleness: 0,
  },
};
