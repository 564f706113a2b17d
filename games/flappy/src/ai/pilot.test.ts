import { expect, test } from 'vitest';
import { MODES } from '../rules/course.ts';
import { rules } from '../rules/rules.ts';
import { runOf } from '../rules/runs.ts';
import { createPilot, MIN_TICKS_BETWEEN_FLAPS, pilotedMatch } from './pilot.ts';

test.each(MODES.flatMap((mode) => [1, 2, 3].map((seed) => ({ mode, seed }))))(
  'the pilot flies %o past the top pace, no faster than a person flaps',
  (deal) => {
    const { state, inputs } = pilotedMatch(deal, 7500);
    expect(state).toMatchObject({ tick: 7500, ending: null });
    const { flaps } = runOf(deal, state, inputs);
    const rests = flaps.slice(1).map((tick, index) => tick - flaps[index]);
    expect(Math.min(...rests)).toBeGreaterThanOrEqual(MIN_TICKS_BETWEEN_FLAPS);
  },
);

test('a wall with no way through ends its run, and not the search', () => {
  let state = rules.start({ mode: 'pipes', seed: 1 });
  const gates = state.course.gates.map((gate) => ({ ...gate, ceiling: 100, floor: 100 }));
  state = { ...state, course: { ...state.course, gates } };
  const pilot = createPilot();
  while (!state.ending && state.tick < 300) state = rules.step(state, pilot(state)).state;
  expect(state.ending).toBe('obstacle');
});
