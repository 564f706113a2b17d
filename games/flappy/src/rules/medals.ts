import type { Mode } from './course.ts';

export const MEDALS = ['Bronze', 'Silver', 'Gold', 'Platinum'] as const;
export type Medal = (typeof MEDALS)[number];

export const MEDAL_SCORES: Readonly<Record<Mode, Readonly<Record<Medal, number>>>> = {
  classic: { Bronze: 700, Silver: 2000, Gold: 4000, Platinum: 8000 },
  pipes: { Bronze: 10, Silver: 25, Gold: 50, Platinum: 100 },
};

export function medalFor(mode: Mode, score: number): Medal | undefined {
  return MEDALS.findLast((medal) => score >= MEDAL_SCORES[mode][medal]);
}

export function nextMedal(mode: Mode, score: number): Medal | undefined {
  return MEDALS.find((medal) => score < MEDAL_SCORES[mode][medal]);
}
