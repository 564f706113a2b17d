import type { Point } from '@retro/core';
import type { Arena } from './arena.ts';
import type { Colours } from './colours.ts';
import type { Deal } from './deal.ts';
import { distance } from './headings.ts';
import { rules } from './rules.ts';
import type { State } from './state.ts';

export const FLAG_RADIUS = 40;

/** A step of the tutorial: reach the flag if there is one, or else hit the other tank, which stands still. */
export interface Lesson extends Pick<Arena, 'walls' | 'starts'> {
  readonly task: string;
  readonly flag?: Point;
}

// biome-ignore format: one part a line
export const LESSONS: readonly Lesson[] = [
  {
    task: 'Drive to the flag',
    walls: [[340, 390, 460, 440]],
    starts: [{ x: 140, y: 250, heading: 2 }, { x: 620, y: 500, heading: 6 }],
    flag: { x: 400, y: 250 },
  },
  {
    task: 'Turn, and hit the other tank',
    walls: [[250, 420, 370, 470]],
    starts: [{ x: 400, y: 250, heading: 2 }, { x: 620, y: 470, heading: 6 }],
  },
  {
    task: 'Bank a shot round the wall',
    walls: [[375, 175, 425, 450]],
    starts: [{ x: 160, y: 355, heading: 2 }, { x: 640, y: 355, heading: 6 }],
  },
];

export function lessonStart({ walls, starts }: Lesson, colours: Colours): State {
  const arena: Arena = { name: 'Practice', terrain: 'meadow', walls, starts };
  const deal: Deal = { arena, difficulty: 'normal', firstTo: 1, colours, opponent: 'human', seed: 0 };
  return { ...rules.start(deal), tick: 0 };
}

export function judge({ flag }: Lesson, { tanks, outcome }: State): 'passed' | 'failed' | undefined {
  if (outcome) return outcome.winner === 0 ? 'passed' : 'failed';
  return flag && distance(flag, tanks[0]) <= FLAG_RADIUS ? 'passed' : undefined;
}
