import { type Day, dailySeed, integerSchema, Random, type Rules } from '@retro/core';
import * as v from 'valibot';
import { type Course, courseAround, isPast, MODES, type Mode, safeHeights } from './course.ts';
import { type Bird, distanceAt, fly, HOVERING, SKY_HEIGHT } from './flight.ts';
import { medalFor } from './medals.ts';

export const MAX_SEED = 2 ** 32 - 1;
export const MODE_NAMES: Readonly<Record<Mode, string>> = { classic: 'Classic', pipes: 'Pipes' };

export interface Deal {
  readonly mode: Mode;
  readonly seed: number;
}

/** 1 is a flap during that tick. */
export type Input = 0 | 1;

export type Event = 'flapped' | 'passed' | 'medal' | 'ended';

export type Ending = 'obstacle' | 'top' | 'bottom';

export interface State {
  readonly mode: Mode;
  readonly tick: number;
  readonly bird: Bird;
  readonly course: Course;
  readonly score: number;
  readonly ending: Ending | null;
}

function endingOf({ y }: Bird, { gates }: Course, distance: number): Ending | null {
  if (y < 0) return 'top';
  if (y > SKY_HEIGHT) return 'bottom';
  const { top, bottom } = safeHeights(gates, distance);
  return y < top || y > bottom ? 'obstacle' : null;
}

export const rules: Rules<Deal, State, Input, Event> = {
  name: 'flappy',
  version: 1,
  dealSchema: v.object({ mode: v.picklist(MODES), seed: integerSchema(0, MAX_SEED) }),
  inputSchema: v.picklist([0, 1]),

  start({ mode, seed }) {
    const course = courseAround({ gates: [], random: new Random(seed).state }, mode, 0);
    return { mode, tick: 0, bird: HOVERING, course, score: 0, ending: null };
  },

  step(state, input) {
    if (state.ending) return { state, events: [] };
    const { mode } = state;
    const tick = state.tick + 1;
    const [before, distance] = [distanceAt(state.tick), distanceAt(tick)];
    const bird = fly(state.bird, input === 1);
    const course = courseAround(state.course, mode, distance);
    const passed = course.gates.some((gate) => isPast(gate, distance) && !isPast(gate, before));
    const score = state.score + (mode === 'classic' || passed ? 1 : 0);
    const ending = endingOf(bird, course, distance);

    const events: Event[] = [];
    if (input === 1) events.push('flapped');
    if (passed) events.push('passed');
    if (medalFor(mode, score) !== medalFor(mode, state.score)) events.push('medal');
    if (ending) events.push('ended');
    return { state: { mode, tick, bird, course, score, ending }, events };
  },

  result: ({ ending, mode, score }) => (ending ? `Game over. ${MODE_NAMES[mode]} score: ${score}` : undefined),
};

export function dailyDeal(day: Day): Deal {
  return { mode: 'classic', seed: new Random(dailySeed('flappy', day)).integer(0, 999_999_999) };
}
