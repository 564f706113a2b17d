import { itemAt, Match, range, SearchBudget } from '@retro/core';
import { isPast, laneOf, safeHeights } from '../rules/course.ts';
import { type Bird, distanceAt, fly, ticksSinceFlap } from '../rules/flight.ts';
import { type Deal, type Event, type Input, rules, type State } from '../rules/rules.ts';

// The pilot is held to what a person can do, so that a course it flies is a fair one.
/** Seven flaps a second. */
export const MIN_TICKS_BETWEEN_FLAPS = 10;
/** Pixels kept clear above and below the hit box. */
const MARGIN = 3;
/** Ticks. At the top pace this is less than a phone held upright shows. */
const HORIZON = 80;
const STEPS = range(HORIZON);

const TICKS_PER_PLAN = 16;
const NODES_PER_PLAN = 20_000;
/** A flap rises about twice this, so one that starts this far below a lane straddles it. */
const SAG = 10;

/** A depth-first search for inputs that last to the horizon. Failing that, the ones that last longest. */
function plan({ bird: start, course: { gates }, tick }: State): Input[] {
  const ahead = STEPS.map((step) => {
    const distance = distanceAt(tick + step + 1);
    const { top, bottom } = safeHeights(gates, distance);
    return { top, bottom, lane: laneOf(gates.find((gate) => !isPast(gate, distance))) };
  });
  const budget = SearchBudget.ofNodes(NODES_PER_PLAN);
  const tried = new Set<number>();
  const path: Input[] = [];
  let longest: Input[] = [];

  function search(bird: Bird): boolean {
    const step = path.length;
    if (step === HORIZON) return true;
    const rested = ticksSinceFlap(bird);
    // Birds within a pixel of each other, at one time and one velocity, count as the same.
    const key = (Math.round(bird.y) * 128 + Math.round(rested)) * HORIZON + step;
    if (tried.has(key) || budget.visit()) return false;
    tried.add(key);
    const { top, bottom, lane } = itemAt(ahead, step);
    const choices: Input[] = rested < MIN_TICKS_BETWEEN_FLAPS ? [0] : bird.y > lane + SAG ? [1, 0] : [0, 1];
    for (const input of choices) {
      const next = fly(bird, input === 1);
      if (next.y < top + MARGIN || next.y > bottom - MARGIN) continue;
      path.push(input);
      if (search(next)) return true;
      if (path.length > longest.length) longest = [...path];
      path.pop();
    }
    return false;
  }

  return search(start) ? path : longest;
}

/** Gives the input for each tick of one run, in order. */
export function createPilot(): (state: State) => Input {
  let planned: Input[] = [];
  return (state) => {
    if (planned.length === 0) planned = plan(state).slice(0, TICKS_PER_PLAN);
    return planned.shift() ?? 0;
  };
}

/** The pilot's run up to a tick, or up to its end if that comes first. */
export function pilotedMatch(deal: Deal, ticks: number): Match<Deal, State, Input, Event> {
  const match = new Match(rules, deal);
  const pilot = createPilot();
  while (match.state.tick < ticks && !match.state.ending) match.play(pilot(match.state));
  return match;
}
